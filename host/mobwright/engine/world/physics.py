"""How a living body moves in one tick. Mobs and the arena's bots share it."""

import math

from mobwright._core import sweep
from mobwright.engine.world.terrain import Terrain
from mobwright.model.limits import MAX_COORDINATE
from mobwright.model.world.entities import Living
from mobwright.model.world.geometry import Box, Location

GRAVITY = 0.08
SLOW_FALLING_GRAVITY = 0.01
VERTICAL_DRAG = 0.98
GROUND_DRAG = 0.546
AIR_DRAG = 0.91
RESTING_SPEED = 0.003
STEP_HEIGHT = 1.0
COBWEB_DRAG = (0.25, 0.05, 0.25)
EDGE = MAX_COORDINATE - 1000
"""Where bodies stop: far enough inside the border that their eyes and shots are inside it too."""

_FASTEST_WALK = 0.35
_LONGEST_SLIDE = 4.0
_LARGEST_BOX = 16.0
_AT_REST = (0.0, 0.0, 0.0)


def within_edge(at: Location) -> Location:
    """Where a mob is put in place of `at`, so that all that it aims at is inside the border."""
    x, y, z = (max(-EDGE, min(it, EDGE)) for it in (at.x, at.y, at.z))
    return at if (x, y, z) == (at.x, at.y, at.z) else Location(at.world, x, y, z, at.yaw, at.pitch)


def move(
    body: Living,
    terrain: Terrain,
    push_x: float = 0.0,
    push_z: float = 0.0,
    flight: tuple[float, float, float] | None = None,
    *,
    through_blocks: bool = False,
) -> None:
    """Moves the body by its velocity and by its own `push`, then applies gravity and drag.

    A flyer has no gravity, and goes by `flight` on top of its velocity.
    """
    grounded = body.on_ground
    _stop_at_wall(body, terrain)
    has_blocks = terrain.has_blocks and not through_blocks
    inside = _material_around(body, terrain) if has_blocks else None
    if inside in ("WATER", "LAVA"):
        push_x, push_z = push_x / 2, push_z / 2
    vx, vy, vz = body.vx + push_x, body.vy, body.vz + push_z
    fly_x, fly_y, fly_z = flight or _AT_REST
    dx, dy, dz = vx + fly_x, vy + fly_y, vz + fly_z
    if inside == "COBWEB" and "SPIDER" not in body.type:
        dx, dy, dz = dx * COBWEB_DRAG[0], dy * COBWEB_DRAG[1], dz * COBWEB_DRAG[2]
        vx = vy = vz = body.fall_distance = 0.0

    moved = _slide(body, terrain, dx, dy, dz) if has_blocks else (dx, dy, dz)
    x, y, z = body.x + moved[0], body.y + moved[1], body.z + moved[2]
    if y < terrain.floor_y:
        y = terrain.floor_y
    if not (-EDGE <= x <= EDGE and -EDGE <= y <= EDGE and -EDGE <= z <= EDGE):
        x, y, z = (max(-EDGE, min(it, EDGE)) for it in (x, y, z))
    body.on_ground = dy <= 0 and (moved[1] > dy or y == terrain.floor_y)
    if body.on_ground or moved[1] != dy:
        vy = 0.0
    body.x, body.y, body.z = x, float(round(y)) if body.on_ground else y, z

    drag = GROUND_DRAG if grounded else AIR_DRAG
    vx = vx * drag if moved[0] == dx else 0.0
    vz = vz * drag if moved[2] == dz else 0.0
    vy = vy * AIR_DRAG if flight or not body.gravity else _fall(body, vy) * VERTICAL_DRAG
    body.vx = vx if abs(vx) >= RESTING_SPEED else 0.0
    body.vy = vy if abs(vy) >= RESTING_SPEED else 0.0
    body.vz = vz if abs(vz) >= RESTING_SPEED else 0.0


def _fall(body: Living, vy: float) -> float:
    if body.statuses:
        if level := body.status_level("LEVITATION"):
            return vy + (0.05 * level - vy) * 0.2
        if vy <= 0 and "SLOW_FALLING" in body.statuses:
            return vy - SLOW_FALLING_GRAVITY
    return vy - GRAVITY


def _stop_at_wall(body: Living, terrain: Terrain) -> None:
    wall = terrain.wall
    if wall is None or (body.on_ground and math.hypot(body.vx, body.vz) < _FASTEST_WALK):
        return
    out_x, out_z = body.x - wall.x, body.z - wall.z
    distance = math.hypot(out_x, out_z)
    if distance > wall.radius:
        outward = max(0.0, (body.vx * out_x + body.vz * out_z) / distance)
        body.vx -= out_x / distance * outward
        body.vz -= out_z / distance * outward


def _material_around(body: Living, terrain: Terrain) -> str:
    """What its feet are in. A body whose eyes are in a solid block is first lifted out."""
    x, z = math.floor(body.x), math.floor(body.z)
    while terrain.buries((x, eye_y := math.floor(body.y + body.eye_height), z)):
        body.y = eye_y + 1.0
    return terrain.material((x, math.floor(body.y), z))


def _slide(
    body: Living, terrain: Terrain, dx: float, dy: float, dz: float
) -> tuple[float, float, float]:
    """How much of the move the placed blocks allow, stepping up where that gets further.

    The blocks to look at grow with the cube of a move or a body, so a long move is made in parts,
    and only the core of a huge body collides.
    """
    half, height = min(body.width, _LARGEST_BOX) / 2, min(body.height, _LARGEST_BOX)
    box = Box(body.x - half, body.y, body.z - half, body.x + half, body.y + height, body.z + half)
    parts = math.ceil(max(abs(dx), abs(dy), abs(dz)) / _LONGEST_SLIDE)
    if parts <= 1:
        return _slide_box(box, terrain, dx, dy, dz, body.on_ground)
    step, made = [dx / parts, dy / parts, dz / parts], [0.0, 0.0, 0.0]
    for _ in range(parts):
        went = _slide_box(box.shifted(*made), terrain, step[0], step[1], step[2], False)
        made = [before + more for before, more in zip(made, went, strict=True)]
        step = [wanted if got == wanted else 0.0 for wanted, got in zip(step, went, strict=True)]
    x, y, z = (
        whole if free else part for whole, free, part in zip((dx, dy, dz), step, made, strict=True)
    )
    return x, y, z


def _slide_box(
    box: Box, terrain: Terrain, dx: float, dy: float, dz: float, steps_up: bool
) -> tuple[float, float, float]:
    solids = terrain.solids_in(box.grown(abs(dx), abs(dy) + STEP_HEIGHT, abs(dz)))
    if not solids:
        return dx, dy, dz
    low, high = (box.min_x, box.min_y, box.min_z), (box.max_x, box.max_y, box.max_z)
    x, y, z = sweep(low, high, solids, dx, max(dy, terrain.floor_y - box.min_y), dz, False)
    if (x != dx or z != dz) and steps_up:
        far_x, rise, far_z = sweep(low, high, solids, dx, STEP_HEIGHT, dz, True)
        if math.hypot(far_x, far_z) > math.hypot(x, z):
            return far_x, rise, far_z
    return x, y, z

"""Ray casts: the first block or entity on a straight line."""

import math
from collections.abc import Iterator
from typing import TypedDict

from mobwright.model.rules.work import SIGHT_LINE_BLOCK
from mobwright.model.world.entities import Entity, Living, Player
from mobwright.model.world.geometry import Box, Location, Vec
from mobwright.scripting.lua.api.blocks import FLUIDS
from mobwright.scripting.lua.api.plain import (
    Plain,
    PlainLocation,
    plain_location,
    plain_of,
    plain_player,
)
from mobwright.scripting.lua.api.world import point, world
from mobwright.scripting.lua.calls import Call

_LONGEST_BLOCKS = 512.0
"""As far as any server keeps the world loaded around a player."""
_RAY_MARGIN = 0.5


class HitBlock(TypedDict):
    x: int
    y: int
    z: int
    material: str


class RayHit(TypedDict, total=False):
    hit_entity: Plain
    hit_location: PlainLocation
    hit_block: HitBlock


def _path(direction: Vec, length: float) -> Vec:
    return direction.unit() * min(max(length, 0.0), _LONGEST_BLOCKS)


def _cells(start: Location, path: Vec) -> Iterator[tuple[float, Location]]:
    """Each block on the path in turn, with how far along it is entered, from 0 to 1."""
    origin, steps = (start.x, start.y, start.z), (path.x, path.y, path.z)
    cell, along = list(start.block), 0.0
    while along <= 1:
        yield along, Location(start.world, *cell)
        along, axis = min(
            ((cell[axis] + (step > 0) - origin[axis]) / step if step else math.inf, axis)
            for axis, step in enumerate(steps)
        )
        cell[axis] += 1 if steps[axis] > 0 else -1


def _first_block(
    call: Call, start: Location, path: Vec, *, fluids: bool
) -> tuple[float, Location | None]:
    blocks = call.game.blocks
    for along, cell in _cells(start, path):
        call.instance.ledger.charge(SIGHT_LINE_BLOCK)
        if blocks.is_solid(cell) or (fluids and blocks.material(cell) in FLUIDS):
            return along, cell
    return math.inf, None


def _entities_along(
    call: Call, start: Location, path: Vec, margin: float
) -> list[tuple[float, Entity]]:
    """Those whose grown boxes the path enters, nearest first, with how far along it does."""
    halves = (abs(part) / 2 + _RAY_MARGIN for part in (path.x, path.y, path.z))
    near = call.game.world.entities_in(start.world, Box.around(start + path * 0.5, *halves))
    entries = ((each.box.grown(margin, margin, margin).entry(start, path), each) for each in near)
    met = [(along, each) for along, each in entries if along is not None]
    return sorted(met, key=lambda entry: entry[0])


@world.query
def raycast(
    call: Call,
    _: None,
    x: float,
    y: float,
    z: float,
    dx: float,
    dy: float,
    dz: float,
    max_distance: float = 50,
    fluid: str = "NEVER",
    blocks_only: bool = False,
    loaded_only: bool = False,
) -> RayHit:
    """The nearest solid block or entity, the boss too. Any `fluid` but `NEVER` stops at fluids."""
    start, path = point(call, x, y, z), _path(Vec(dx, dy, dz), max_distance)
    reached, block = _first_block(call, start, path, fluids=fluid.upper() != "NEVER")
    met = [] if blocks_only else _entities_along(call, start, path, _RAY_MARGIN)
    if met and met[0][0] < reached:
        along, entity = met[0]
        return RayHit(
            hit_entity=plain_of(entity), hit_location=plain_location(start + path * along)
        )
    if block is None:
        return RayHit()
    (at_x, at_y, at_z), material = block.block, call.game.blocks.material(block).lower()
    return RayHit(
        hit_location=plain_location(start + path * reached),
        hit_block=HitBlock(x=at_x, y=at_y, z=at_z, material=material),
    )


@plain_player.query
def get_target_entity(call: Call, who: Player, range: float = 50) -> Plain | None:
    """The living entity that they look at, unless a block hides it."""
    path = _path(who.location.direction, range)
    reached, _ = _first_block(call, who.eyes, path, fluids=False)
    for along, entity in _entities_along(call, who.eyes, path, 0.0):
        if along < reached and entity is not who and isinstance(entity, Living):
            return plain_of(entity)
    return None

"""All that flies or falls without being alive: its flight, and what it does on arrival."""

import enum
import math
import operator
from typing import TYPE_CHECKING

import attrs

from mobwright.engine import hazards, hits, impacts, routes
from mobwright.engine.physics import EDGE
from mobwright.model.limits import LimitError
from mobwright.model.rules.work import FLIGHT_BLOCK
from mobwright.model.world.entities import Living, Mob, Payload, Player, Projectile
from mobwright.model.world.geometry import Location, Vec

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_LIFE_TICKS = 1200
_FOR_EVER = 2**62
_HIT_MARGIN = 0.3
_AIM_RISE = 0.2
_HOMING_SPEED, _HOMING_TURN = 0.25, 0.2
_FIREBALL_THRUST = 0.1
_FIREWORK_SPREAD = 1.15
_FIREWORK_LIFT = 0.04


class _Flight(enum.Enum):
    ARROW = "moves, slows, falls"
    THROWN = "falls, slows, moves"
    FIREBALL = "accelerates, slows, moves"
    FALLING = "falls, moves, slows; it hits nobody"
    FIREWORK = "climbs, moves"
    HOMING = "turns towards its quarry, or with none falls; moves"
    STILL = "stays where it is"


@attrs.frozen
class _Kind:
    flight: _Flight
    size: float = 0.25
    gravity: float = 0.0
    drag: float = 0.99
    life_ticks: int = _LIFE_TICKS


_ARROW = _Kind(_Flight.ARROW, 0.5, 0.05)
_SNOWBALL = _Kind(_Flight.THROWN, gravity=0.03)
_POTION = _Kind(_Flight.THROWN, gravity=0.05)
_LARGE_FIREBALL = _Kind(_Flight.FIREBALL, 1.0, drag=0.95)
_SMALL_FIREBALL = _Kind(_Flight.FIREBALL, 0.31, drag=0.95)
_FIXTURE = _Kind(_Flight.STILL, 0.0, life_ticks=_FOR_EVER)
_UNKNOWN = _Kind(_Flight.STILL)
_KINDS = {
    "ARROW": _ARROW,
    "SPECTRAL_ARROW": _ARROW,
    "TRIDENT": _ARROW,
    "SNOWBALL": _SNOWBALL,
    "EGG": _SNOWBALL,
    "ENDER_PEARL": _SNOWBALL,
    "LLAMA_SPIT": _SNOWBALL,
    "SHULKER_BULLET": _Kind(_Flight.HOMING, 0.31, 0.04),
    "BREEZE_WIND_CHARGE": _Kind(_Flight.THROWN, 0.31, drag=1.0, life_ticks=100),
    "SPLASH_POTION": _POTION,
    "EXPERIENCE_BOTTLE": _Kind(_Flight.THROWN, gravity=0.07),
    "FIREBALL": _LARGE_FIREBALL,
    "DRAGON_FIREBALL": _LARGE_FIREBALL,
    "SMALL_FIREBALL": _SMALL_FIREBALL,
    "WITHER_SKULL": _SMALL_FIREBALL,
    "FALLING_BLOCK": _Kind(_Flight.FALLING, 0.98, 0.04, 0.98),
    "ITEM": _Kind(_Flight.FALLING, 0.25, 0.04, 0.98),
    "EXPERIENCE_ORB": _Kind(_Flight.FALLING, 0.5, 0.03, 0.98),
    "TNT": _Kind(_Flight.FALLING, 0.98, 0.04, 0.98, life_ticks=80),
    "FIREWORK_ROCKET": _Kind(_Flight.FIREWORK, drag=1.0),
    "END_CRYSTAL": _Kind(_Flight.STILL, 2.0, life_ticks=_FOR_EVER),
    "INTERACTION": _Kind(_Flight.STILL, 1.0, life_ticks=_FOR_EVER),
    **dict.fromkeys(("MARKER", "BLOCK_DISPLAY", "ITEM_DISPLAY", "TEXT_DISPLAY"), _FIXTURE),
    "LIGHTNING_BOLT": _Kind(_Flight.STILL, life_ticks=0),
    "EVOKER_FANGS": _Kind(_Flight.STILL, 0.8, life_ticks=8),
}
_FUSED = ("TNT", "FIREWORK_ROCKET", "LIGHTNING_BOLT", "EVOKER_FANGS")
"""These go off when their time is up; the others just vanish."""


def build(
    engine: "Engine", kind: str, at: Location, velocity: Vec, owner: Living | None, payload: Payload
) -> Projectile:
    figures = _KINDS.get(kind, _UNKNOWN)
    if figures is _UNKNOWN:
        engine.display.unsupported(f"entity.{kind}")
    life = figures.life_ticks if kind in _FUSED else payload.life_ticks or figures.life_ticks
    if figures.flight is _Flight.FIREWORK:
        power = 1 if payload.power is None else int(payload.power)
        life = 10 * (power + 1) + engine.clock.random("fireworks").integer(0, 11)
    serial = engine.world.next_serial()
    return Projectile(
        id=f"e{serial}",
        serial=serial,
        type=kind,
        name=kind.replace("_", " ").title(),
        world=at.world,
        x=at.x,
        y=at.y,
        z=at.z,
        width=figures.size,
        height=figures.size,
        payload=payload,
        last_tick=engine.clock.tick + life,
        aim=hits.take_aim(engine, owner, payload, velocity) if isinstance(owner, Player) else None,
        source=engine.clock.power,
    )


def launch(
    engine: "Engine", mob: Mob, kind: str, at: Location, velocity: Vec, payload: Payload
) -> None:
    """A mob's own shot at its target."""
    payload = attrs.evolve(payload, ordinary=not mob.loyalty)
    try:
        shot = engine.spawns.entity(kind, at, velocity=velocity, owner=mob, payload=payload)
    except LimitError:
        # The power that used up the boss's allowance has been reported for it.
        return
    assert isinstance(shot, Projectile)
    shot.quarry = mob.target


def falls(kind: str) -> bool:
    figures = _KINDS[kind]
    return figures.gravity > 0 and figures.flight is not _Flight.HOMING


def lofted(way: Vec) -> Vec:
    """A mob's allowance for the fall of its shot."""
    return way + Vec(y=_AIM_RISE * math.hypot(way.x, way.z))


def scattered(engine: "Engine", direction: Vec, error: float) -> Vec:
    """The unit aim, with a triangular error on each axis."""
    random = engine.clock.random("aim")
    miss = (error * (random.fraction() - random.fraction()) for _ in range(3))
    return direction.unit() + Vec(*miss)


def tick_projectile(engine: "Engine", shot: Projectile) -> None:
    if not shot.present:
        return
    if engine.clock.tick >= shot.last_tick and shot.type in _FUSED:
        end(engine, shot, None)
    elif engine.clock.tick > shot.last_tick or max(map(abs, (shot.x, shot.y, shot.z))) > EDGE:
        engine.spawns.remove(shot)
    elif not shot.vehicle:
        _fly(engine, shot, _KINDS.get(shot.type, _UNKNOWN))


def _fly(engine: "Engine", shot: Projectile, kind: _Kind) -> None:
    gravity = kind.gravity if shot.gravity else 0.0
    match kind.flight:
        case _Flight.ARROW:
            _advance(engine, shot, hits_entities=True)
            _slow(shot, kind.drag)
            shot.vy -= gravity
        case _Flight.THROWN:
            shot.vy -= gravity
            _slow(shot, kind.drag)
            _advance(engine, shot, hits_entities=True)
        case _Flight.FIREBALL:
            thrust = (shot.payload.heading or shot.velocity).unit() * _FIREBALL_THRUST
            shot.vx, shot.vy, shot.vz = shot.vx + thrust.x, shot.vy + thrust.y, shot.vz + thrust.z
            _slow(shot, kind.drag)
            _advance(engine, shot, hits_entities=True)
        case _Flight.FALLING:
            shot.vy -= gravity
            _advance(engine, shot, hits_entities=False)
            _slow(shot, kind.drag)
        case _Flight.HOMING:
            _home(engine, shot, gravity)
            _advance(engine, shot, hits_entities=True)
        case _Flight.FIREWORK:
            if shot.payload.climbs:
                spread = Vec(shot.vx * _FIREWORK_SPREAD, shot.vy, shot.vz * _FIREWORK_SPREAD)
                engine.bodies.set_velocity(shot, spread + Vec(y=_FIREWORK_LIFT))
            _advance(engine, shot, hits_entities=True)


def _home(engine: "Engine", shot: Projectile, gravity: float) -> None:
    quarry = shot.quarry
    if quarry and quarry.alive and quarry.world == shot.world:
        wanted = (quarry.location.shifted(y=quarry.height / 2) - shot.location).unit()
        turn = (wanted * _HOMING_SPEED - shot.velocity) * _HOMING_TURN
        engine.bodies.set_velocity(shot, shot.velocity + turn)
    else:
        shot.vy -= gravity


def _slow(shot: Projectile, drag: float) -> None:
    shot.vx, shot.vy, shot.vz = shot.vx * drag, shot.vy * drag, shot.vz * drag


def _advance(engine: "Engine", shot: Projectile, *, hits_entities: bool) -> None:
    # Hundreds may be in the air, and most are near nothing: that case builds no objects.
    x, y, z, vx, vy, vz = shot.x, shot.y, shot.z, shot.vx, shot.vy, shot.vz
    space = engine.world.space(shot.world)
    block = None
    if space.terrain.has_blocks or min(y, y + vy) < space.terrain.floor_y:
        engine.ledger.charge(FLIGHT_BLOCK, 1 + abs(vx) + abs(vy) + abs(vz))
        block = space.terrain.first_solid(shot.location, shot.velocity)
    reached, victim = 1.0 if block is None else block, None
    in_the_way = []
    reach = abs(vx) + abs(vy) + abs(vz) + _HIT_MARGIN
    for living in space.within_reach(x, y, z, reach) if hits_entities else ():
        box = living.box.grown(_HIT_MARGIN, _HIT_MARGIN, _HIT_MARGIN)
        entry = box.entry(shot.location, shot.velocity) if _can_hit(shot, living) else None
        if entry is not None and entry < reached:
            in_the_way.append((entry, living))
    for entry, living in sorted(in_the_way, key=operator.itemgetter(0)) if in_the_way else ():
        if not _goes_through(engine, shot, living):
            reached, victim = entry, living
            break
    if not shot.present:
        return
    shot.x, shot.y, shot.z = x + vx * reached, y + vy * reached, z + vz * reached
    engine.bodies.moved(shot)
    shot.on_ground = block is not None and victim is None
    if shot.on_ground and math.isclose(shot.y, round(shot.y), abs_tol=1e-9):
        shot.y = float(round(shot.y))
    if shot.on_ground and shot.type == "TNT":
        _slow(shot, 0.0)
    elif shot.on_ground or victim:
        end(engine, shot, victim)


def _can_hit(shot: Projectile, living: Living) -> bool:
    if routes.is_spared(shot.owner, living) or living in shot.pierced:
        return False
    return living.fighting if isinstance(living, Player) else impacts.is_meant_for(shot, living)


def _goes_through(engine: "Engine", shot: Projectile, living: Living) -> bool:
    """A bolt hits one body more for each level of Piercing."""
    weapon = shot.payload.weapon
    if not (weapon and weapon.material == "CROSSBOW" and shot.present):
        return False
    if len(shot.pierced) >= weapon.enchantment("PIERCING"):
        return False
    shot.pierced += (living,)
    with engine.clock.acting_for(shot.source):
        impacts.strike_home(engine, shot, living)
    return True


def end(engine: "Engine", shot: Projectile, victim: Living | None) -> None:
    """It has hit `victim`, or else a block, or its fuse has run out."""
    engine.spawns.remove(shot)
    with engine.clock.acting_for(shot.source):
        if shot.type == "LIGHTNING_BOLT":
            hazards.lightning(engine, shot.location)
        else:
            impacts.strike_home(engine, shot, victim)


def swat(engine: "Engine", shot: Projectile, player: Player) -> None:
    """A player's blow sends a fireball along their look, sets off a crystal and ends a bullet."""
    if shot.type == "FIREBALL":
        look = player.location.direction
        shot.owner, shot.deflections = player, shot.deflections + 1
        shot.payload = attrs.evolve(shot.payload, heading=look, ordinary=False)
        engine.bodies.set_velocity(shot, look)
    elif shot.type == "SHULKER_BULLET":
        engine.spawns.remove(shot)
    elif shot.type == "END_CRYSTAL" and not shot.invulnerable:
        shot.owner = player
        end(engine, shot, None)

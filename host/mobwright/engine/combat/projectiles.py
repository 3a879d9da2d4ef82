"""All that flies or falls without being alive: the figures of each kind, and its launch."""

import contextlib
import enum
import math
from collections.abc import Mapping

import attrs

from mobwright.engine.base.context import Part
from mobwright.engine.combat.player_to_elite import Hits
from mobwright.engine.world.index import World
from mobwright.engine.world.movement import capped
from mobwright.engine.world.spawning import Population
from mobwright.model.limits import LimitError
from mobwright.model.world.entities import Living, Mob, Payload, Player, Projectile
from mobwright.model.world.geometry import Location, Vec

_LIFE_TICKS = 1200
_FOR_EVER = 2**62
_AIM_RISE = 0.2


class Motion(enum.Enum):
    ARROW = "moves, slows, falls"
    THROWN = "falls, slows, moves"
    FIREBALL = "accelerates, slows, moves"
    FALLING = "falls, moves, slows; it hits nobody"
    FIREWORK = "climbs, moves"
    HOMING = "turns towards its quarry, or with none falls; moves"
    STILL = "stays where it is"


@attrs.frozen
class Kind:
    motion: Motion
    size: float = 0.25
    gravity: float = 0.0
    drag: float = 0.99
    life_ticks: int = _LIFE_TICKS


_ARROW = Kind(Motion.ARROW, 0.5, 0.05)
_SNOWBALL = Kind(Motion.THROWN, gravity=0.03)
_POTION = Kind(Motion.THROWN, gravity=0.05)
_LARGE_FIREBALL = Kind(Motion.FIREBALL, 1.0, drag=0.95)
_SMALL_FIREBALL = Kind(Motion.FIREBALL, 0.31, drag=0.95)
_MARKER = Kind(Motion.STILL, 0.0, life_ticks=_FOR_EVER)
UNKNOWN = Kind(Motion.STILL)
KINDS = {
    "ARROW": _ARROW,
    "SPECTRAL_ARROW": _ARROW,
    "TRIDENT": _ARROW,
    "SNOWBALL": _SNOWBALL,
    "EGG": _SNOWBALL,
    "ENDER_PEARL": _SNOWBALL,
    "LLAMA_SPIT": _SNOWBALL,
    "SHULKER_BULLET": Kind(Motion.HOMING, 0.31, 0.04),
    "BREEZE_WIND_CHARGE": Kind(Motion.THROWN, 0.31, drag=1.0, life_ticks=100),
    "SPLASH_POTION": _POTION,
    "EXPERIENCE_BOTTLE": Kind(Motion.THROWN, gravity=0.07),
    "FIREBALL": _LARGE_FIREBALL,
    "DRAGON_FIREBALL": _LARGE_FIREBALL,
    "SMALL_FIREBALL": _SMALL_FIREBALL,
    "WITHER_SKULL": _SMALL_FIREBALL,
    "FALLING_BLOCK": Kind(Motion.FALLING, 0.98, 0.04, 0.98),
    "ITEM": Kind(Motion.FALLING, 0.25, 0.04, 0.98),
    "EXPERIENCE_ORB": Kind(Motion.FALLING, 0.5, 0.03, 0.98),
    "TNT": Kind(Motion.FALLING, 0.98, 0.04, 0.98, life_ticks=80),
    "FIREWORK_ROCKET": Kind(Motion.FIREWORK, drag=1.0),
    "END_CRYSTAL": Kind(Motion.STILL, 2.0, life_ticks=_FOR_EVER),
    "INTERACTION": Kind(Motion.STILL, 1.0, life_ticks=_FOR_EVER),
    **dict.fromkeys(("MARKER", "BLOCK_DISPLAY", "ITEM_DISPLAY", "TEXT_DISPLAY"), _MARKER),
    "LIGHTNING_BOLT": Kind(Motion.STILL, life_ticks=0),
    "EVOKER_FANGS": Kind(Motion.STILL, 0.8, life_ticks=8),
}
FUSED = ("TNT", "FIREWORK_ROCKET", "LIGHTNING_BOLT", "EVOKER_FANGS")
"""These go off when their time is up; the others just vanish."""


class Projectiles(Part):
    _world: World
    _population: Population
    _hits: Hits

    def spawn(
        self,
        kind: str,
        at: Location,
        velocity: Vec,
        owner: Living | None,
        payload: Payload,
        follows: bool = False,
    ) -> Projectile:
        figures, velocity = KINDS.get(kind, UNKNOWN), capped(velocity)
        if figures is UNKNOWN:
            self._display.unsupported(f"entity.{kind}")
        life = figures.life_ticks if kind in FUSED else payload.life_ticks or figures.life_ticks
        if figures.motion is Motion.FIREWORK:
            power = 1 if payload.power is None else int(payload.power)
            life = 10 * (power + 1) + self._clock.random("fireworks").integer(0, 11)
        serial = self._world.next_serial()
        shot = Projectile(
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
            last_tick=self._clock.tick + life,
            aim=self._hits.take_aim(owner, payload.weapon, velocity.length)
            if isinstance(owner, Player)
            else None,
            source=self._clock.power,
            owner=owner,
        )
        self._population.introduce(shot, at, velocity, looks_of(payload), follows=follows)
        return shot

    def launch(self, mob: Mob, kind: str, at: Location, velocity: Vec, payload: Payload) -> None:
        """A mob's own shot at its target."""
        payload = attrs.evolve(payload, ordinary=not mob.loyalty)
        # The power that used up the boss's limit has been reported for it.
        with contextlib.suppress(LimitError):
            self.spawn(kind, at, velocity, mob, payload).quarry = mob.target

    def scattered(self, direction: Vec, error: float) -> Vec:
        """The unit aim, with a triangular error on each axis."""
        random = self._clock.random("aim")
        miss = (error * (random.fraction() - random.fraction()) for _ in range(3))
        return direction.unit() + Vec(*miss)


def falls(kind: str) -> bool:
    figures = KINDS[kind]
    return figures.gravity > 0 and figures.motion is not Motion.HOMING


def lofted(way: Vec) -> Vec:
    """Aims higher, to allow for the fall of a mob's shot."""
    return way + Vec(y=_AIM_RISE * math.hypot(way.x, way.z))


def looks_of(payload: Payload) -> Mapping[str, object]:
    return {"material": payload.material, **payload.looks} if payload.material else payload.looks

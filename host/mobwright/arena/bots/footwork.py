"""The steps that a bot takes to keep from being hit: running, strafing and hiding."""

import math
from collections.abc import Sequence

import attrs

from mobwright._core import RandomStream
from mobwright.arena.bots.evasion import Evasion
from mobwright.arena.bots.lookout import Lookout
from mobwright.arena.bots.proficiency import Proficiency
from mobwright.arena.bots.surroundings import (
    BEARINGS,
    Surroundings,
    across,
    bearing,
    flat_distance,
)
from mobwright.arena.bots.threats import Incoming, incoming
from mobwright.model.world.entities import Elite, Mob, Player, Projectile
from mobwright.model.world.geometry import Location, Vec

_STRIDES_BLOCKS = (4.0, 2.0)
_STRAFE_BLOCKS = 2.5
_ROAMING_BLOCKS = 12.0
_LEASH_SLACK_BLOCKS = 3.0
_STRAYING_COST = 1.5
"""Of each block past the ground that it keeps to, against a block gained on a pursuer."""
_MOMENTUM = 0.6
"""What it is worth, in blocks, to keep going the same way."""
_BRINK_BLOCKS = 1.5
_COVER_TICKS = 40


class Footwork:
    def __init__(
        self,
        player: Player,
        skill: Proficiency,
        lookout: Lookout,
        surroundings: Surroundings,
        evasion: Evasion,
        random: RandomStream,
    ) -> None:
        self._player, self._skill, self._lookout, self._random = player, skill, lookout, random
        self._surroundings, self._evasion = surroundings, evasion
        self._last_way = Vec()
        self._strafe_sign = 1
        self._noticed: dict[Projectile, bool] = {}
        self._cover: Location | None = None
        self._cover_tick = 0

    def _is_good(self, place: Location) -> bool:
        return self._evasion.is_clear(place) and self._surroundings.can_walk(place)

    def away_from(self, pursuers: Sequence[Mob]) -> Location | None:
        """It circles rather than run into a corner, or draw a boss past its leash."""
        here, first = self._player.location, pursuers[0]
        leash = first.leash_radius if isinstance(first, Elite) else 0.0
        radius = min(_ROAMING_BLOCKS, leash - _LEASH_SLACK_BLOCKS if leash >= 1 else math.inf)
        home, last = first.home, self._last_way
        radius = max(radius, flat_distance(first, home))

        def worth(way: Vec, blocks: float) -> float:
            x, z = here.x + way.x * blocks, here.z + way.z * blocks
            room = min(math.hypot(x - it.x, z - it.z) for it in pursuers)
            passing = min(
                math.hypot(here.x + way.x - it.x, here.z + way.z - it.z) for it in pursuers
            )
            stray = max(0.0, math.hypot(x - home.x, z - home.z) - radius)
            return room + 2 * passing - _STRAYING_COST * stray + _MOMENTUM * way.dot(last)

        outward = bearing(first, here)
        ways = [way for way in BEARINGS if way.dot(outward) > -0.3]
        for blocks in _STRIDES_BLOCKS:
            for _, way in sorted(((worth(it, blocks), it) for it in ways), key=lambda it: -it[0]):
                place = here + way * blocks
                if self._is_good(place) and self._surroundings.room(place, way, _BRINK_BLOCKS):
                    self._last_way = way
                    return place
        return None

    def strafe(self, shooter: Mob, towards: Vec | None) -> Location | None:
        """Across its line of fire, while still making way `towards` something if it is to."""
        here = self._player.location
        side = across(bearing(shooter, here))
        for sign in (self._strafe_sign, -self._strafe_sign):
            way = (side * sign + towards * 0.7).unit() if towards else side * sign
            if self._is_good(place := here + way * _STRAFE_BLOCKS):
                self._strafe_sign = sign
                return place
        return None

    def next_shot(self, now: int) -> Incoming | None:
        """The soonest of those that it has had time to notice."""
        shots, seen_tick = self._lookout.shots, now - self._skill.reaction_ticks
        if not shots:
            return None
        self._noticed = {
            shot: self._noticed[shot] if shot in self._noticed else self._notices()
            for shot, (tick, _) in shots.items()
            if tick <= seen_tick and shot.present
        }
        coming = (
            incoming(shot, self._player, shots[shot][1])
            for shot, is_seen in self._noticed.items()
            if is_seen
        )
        soonest = min(filter(None, coming), key=lambda it: it.ticks, default=None)
        if soonest and soonest.is_homing and soonest.shot.source:
            self._lookout.homing_powers.add(soonest.shot.source)
        if soonest and soonest.shot.source in self._lookout.homing_powers:
            return attrs.evolve(soonest, is_homing=True)
        return soonest

    def _notices(self) -> bool:
        return not self._random.chance(self._skill.lapse_chance)

    def dodge(self, shot: Incoming) -> Location | None:
        here = self._player.location
        places = (here + shot.way_out * blocks for blocks in (_STRAFE_BLOCKS, -_STRAFE_BLOCKS))
        return next(filter(self._is_good, places), None)

    def cover(self, shooters: Sequence[Mob], now: int) -> Location | None:
        if now >= self._cover_tick:
            cover = self._surroundings.cover_from(shooters)
            self._cover = cover if cover and self._evasion.is_clear(cover) else None
            self._cover_tick = now + _COVER_TICKS
        return self._cover

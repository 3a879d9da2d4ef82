"""Which enemy a bot goes for."""

from collections.abc import Sequence

import attrs

from mobwright.arena.bots.legs import PATIENCE_TICKS
from mobwright.arena.server.server import Server
from mobwright.model.world.entities import Elite, Mob, Player
from mobwright.model.world.geometry import Location

_SHUN_TICKS = 200
_NEAR_BLOCKS, _NEAR_HEIGHT = 16, 4
_GUARDIANS_BLOCKS = 24


@attrs.define
class Chase:
    """The enemy that a bot is after, and how that is going."""

    mob: Mob
    last_seen: Location
    fruitless_ticks: int = 0
    """Of attacking it, since this bot last hurt it. Running or eating does not count."""
    swapped: bool = False
    """It has given up on its first choice of weapon."""
    stalled: bool = False


@attrs.frozen
class Hunt:
    """What the party is about."""

    quarry: Mob | None = None
    """The foe that it has come for."""
    is_roaming: bool = False
    """Enemies are all over the world, and a bot fights only its quarry and those near it."""

    @property
    def is_pressing(self) -> bool:
        """The quarry is fighting, and can be hurt."""
        return bool(self.quarry and self.quarry.target and not self.quarry.invulnerable)

    def is_for(self, enemy: Mob) -> bool:
        return enemy is self.quarry or not (self.is_roaming or self.quarry)


class Foes:
    def __init__(self, server: Server, player: Player) -> None:
        self.chase: Chase | None = None
        self._server, self._player = server, player
        self._clock = server.game.clock
        self._shunned_until: dict[Mob, int] = {}

    def shun(self, enemy: Mob) -> None:
        """It prefers any other for a while."""
        self._shunned_until[enemy] = self._clock.tick + _SHUN_TICKS

    def choose(self, enemies: Sequence[Mob], hunt: Hunt) -> Chase | None:
        if hunt.is_roaming:
            enemies = [it for it in enemies if self._notices(it, hunt.quarry)]
        enemy = min(enemies, key=self._rank) if enemies[1:] else next(iter(enemies), None)
        if enemy is None or self.chase is None or self.chase.mob is not enemy:
            self.chase = Chase(enemy, enemy.location) if enemy else None
        if (chase := self.chase) and chase.fruitless_ticks >= PATIENCE_TICKS:
            if chase.stalled:
                self.shun(chase.mob)
            chase.fruitless_ticks, chase.stalled, chase.swapped = 0, True, not chase.swapped
        return chase

    def _is_shunned(self, enemy: Mob) -> bool:
        return self._shunned_until.get(enemy, 0) > self._clock.tick

    def _notices(self, enemy: Mob, quarry: Mob | None) -> bool:
        """On its way it takes on what attacks the party nearby, and what its foes summon.

        If its quarry cannot be hurt, any foe near that may be the reason.
        """
        if enemy is quarry or self._is_shunned(enemy):
            return enemy is quarry
        player, is_chased = self._player, self.chase is not None and self.chase.mob is enemy
        is_proof = quarry and (quarry.invulnerable or self._is_shunned(quarry))
        if (
            quarry
            and is_proof
            and max(map(quarry.distance_to, (enemy, player))) <= _GUARDIANS_BLOCKS
        ):
            return True
        is_near = enemy.distance_to(player) <= _NEAR_BLOCKS
        if enemy.owner is not None and enemy.owner.alive:
            return is_near or is_chased
        is_level = abs(enemy.y - player.y) <= _NEAR_HEIGHT
        return enemy.target is not None and (is_chased or (is_near and is_level))

    def _rank(self, enemy: Mob) -> tuple[bool, bool, bool, bool, float]:
        server = self._server
        match = server.game.matches.of(self._player) if enemy.health <= 1 else None
        return (
            enemy.invulnerable,
            match is not None and match.practice,
            self._is_shunned(enemy) or server.is_elsewhere(enemy.location),
            bool(enemy.passengers) or (isinstance(enemy, Elite) and enemy.is_mount),
            enemy.health,
        )

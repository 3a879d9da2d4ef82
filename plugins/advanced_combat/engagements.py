"""Tracks which players are in combat."""

from collections.abc import Callable

from mobwright import Damage, Game, Living, Mob, Player, hookimpl
from mobwright.plugins.advanced_combat.roles import Roles

COMBAT_TICKS = 400


class Engagements:
    def __init__(self, game: Game, roles: Roles, notify: Callable[[Player, str], None]) -> None:
        self._clock = game.clock
        self._roles = roles
        self._notify = notify
        self._calm_from_tick: dict[Living, int] = {}

    def is_in_combat(self, player: Player) -> bool:
        return self._clock.tick < self._calm_from_tick.get(player, 0)

    @hookimpl
    def after_damage(self, damage: Damage) -> None:
        player, foe = damage.victim, damage.attacker
        if isinstance(foe, Player):
            player, foe = foe, player
        if not (isinstance(player, Player) and isinstance(foe, Mob) and damage.amount > 0):
            return
        if self._roles.of(player).managed:
            was_calm = not self.is_in_combat(player)
            self._calm_from_tick[player] = self._clock.tick + COMBAT_TICKS
            if was_calm:
                self._notify(player, "&cIn combat")
                self._await_calm(player)

    def _await_calm(self, player: Player) -> None:
        if player not in self._calm_from_tick:
            return
        if (ticks_left := self._calm_from_tick[player] - self._clock.tick) > 0:
            self._clock.after(ticks_left, lambda: self._await_calm(player))
        else:
            del self._calm_from_tick[player]
            self._notify(player, "&aOut of combat")

    @hookimpl
    def after_class_change(self, player: Player) -> None:
        if not self._roles.of(player).managed:
            self._calm_from_tick.pop(player, None)

    @hookimpl
    def after_death(self, victim: Living) -> None:
        self._calm_from_tick.pop(victim, None)

    @hookimpl
    def after_player_leave(self, player: Player) -> None:
        self._calm_from_tick.pop(player, None)

"""The health and food mode of managed content, which holds with or without a class."""

import attrs

from mobwright import (
    Game,
    Healing,
    HealthPool,
    HungerHeld,
    HungerReleased,
    Meal,
    Player,
    StatusOffer,
    Timer,
    hookimpl,
)
from mobwright.plugins.advanced_combat.engagements import Engagements
from mobwright.plugins.advanced_combat.managed import is_managed
from mobwright.plugins.advanced_combat.roles import Roles
from mobwright.plugins.advanced_combat.settings import ClassSettings

STEP = "health and food mode"
EXTRA_HEALTH = 30
HUNGER_LEVEL = 19
"""One short of full, so that the client still lets them eat."""
EATING_FACTOR = 2
REST_TICKS = 20
REST_SHARE = 0.01
SHORTENED = ("BURNING", "POISON")
LONGEST_TICKS = 60
LAST = 900


class Vitality:
    def __init__(
        self, game: Game, settings: ClassSettings, roles: Roles, engagements: Engagements
    ) -> None:
        self._game = game
        self._settings = settings
        self._roles = roles
        self._engagements = engagements
        self._resting: dict[Player, Timer] = {}
        """Of everyone for whom the mode is on."""

    @hookimpl
    def before_max_health(self, pool: HealthPool) -> None:
        if self._settings.enabled and is_managed(self._game, pool.player):
            pool.add_reserve(EXTRA_HEALTH)

    @hookimpl
    def after_class_change(self, player: Player) -> None:
        if not self._roles.of(player).managed:
            self.after_player_leave(player)
        elif player not in self._resting:
            self._resting[player] = self._game.clock.every(REST_TICKS, lambda: self._rest(player))
            self._game.display.instruct(HungerHeld(player.id, HUNGER_LEVEL, EATING_FACTOR))
            self._shorten_what_was_brought(player)

    @hookimpl
    def after_player_leave(self, player: Player) -> None:
        if timer := self._resting.pop(player, None):
            timer.cancel()
            self._game.display.instruct(HungerReleased(player.id))

    def _rest(self, player: Player) -> None:
        if player.health < player.max_health and not self._engagements.is_in_combat(player):
            self._game.combat.heal(player, REST_SHARE * player.max_health)

    def _shorten_what_was_brought(self, player: Player) -> None:
        for active in filter(None, map(player.statuses.get, SHORTENED)):
            ticks = int(min(active.last_tick - self._game.clock.tick, LONGEST_TICKS))
            self._game.statuses.apply(
                player, attrs.evolve(active.status, ticks=ticks), replace=True
            )

    @hookimpl
    def before_heal(self, healing: Healing) -> None:
        if healing.natural and healing.player in self._resting:
            healing.cancel()

    @hookimpl
    def before_meal(self, meal: Meal) -> None:
        if meal.player in self._resting:
            meal.apply(STEP, lambda _: meal.saturation, order=0)

    @hookimpl
    def before_status(self, offer: StatusOffer) -> None:
        if offer.status.name in SHORTENED and offer.player in self._resting:
            endless = offer.status.ticks is None
            offer.apply(STEP, lambda it: LONGEST_TICKS if endless else min(it, LONGEST_TICKS), LAST)

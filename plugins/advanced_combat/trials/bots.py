"""How one of the arena's bots gets into a trial. It takes a player's steps, one on each tick."""

from collections.abc import Iterator

from mobwright import ClassForm, Game, Player, RefusedError, hookimpl
from mobwright.plugins.advanced_combat.trials.attempts import Attempts
from mobwright.plugins.advanced_combat.trials.fees import Fees


class BotChallengers:
    def __init__(self, game: Game, fees: Fees, attempts: Attempts) -> None:
        self._game = game
        self._fees = fees
        self._attempts = attempts
        self._steps: dict[Player, Iterator[bool]] = {}

    @hookimpl
    def lead_bot_into_trial(self, player: Player, form: ClassForm) -> bool:
        return next(self._steps.setdefault(player, self._enter(player, form)), True)

    def _enter(self, player: Player, form: ClassForm) -> Iterator[bool]:
        fee = self._fees.of(form)
        self._game.items.refund_coins(player, fee)
        yield False
        attempt = self._attempts.begin(player, form, fee)
        while not (attempt.match or attempt.is_over):
            yield False
        if attempt.is_over:
            raise RefusedError(attempt.reason)

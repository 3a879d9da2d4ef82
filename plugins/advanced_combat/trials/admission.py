"""Who may try a trial. Nothing is charged here."""

from mobwright import BossDefinition, ClassForm, Game, Player, RefusedError
from mobwright.plugins.advanced_combat.progress import Progress
from mobwright.plugins.advanced_combat.trials.fees import Fees, coins
from mobwright.plugins.advanced_combat.trials.instructors import Instructors


class Gatekeeper:
    def __init__(
        self, game: Game, progress: Progress, fees: Fees, instructors: Instructors
    ) -> None:
        self._game = game
        self._progress = progress
        self._fees = fees
        self._instructors = instructors

    def require_standing(self, player: Player, form: ClassForm) -> None:
        """The trial must be all that still locks the form."""
        self._progress.require(player)
        if form.id in self._progress.record(player).trials_won:
            raise RefusedError(f"you have won the {form.name} trial already")
        if self._game.matches.of(player):
            raise RefusedError("you must finish your present run first")
        if locks := list(self._progress.locks(player, form)):
            raise RefusedError(f"the {form.name} trial needs {', '.join(locks)}")

    def admit(self, player: Player, form: ClassForm, quoted: int) -> BossDefinition:
        """Returns the instructor, or refuses."""
        self.require_standing(player, form)
        if quoted != (fee := self._fees.of(form)):
            raise RefusedError(f"the fee is now {coins(fee)}; ask for the trial again")
        if not player.fighting:
            raise RefusedError("you must be alive, and in survival or adventure mode")
        if (balance := self._game.items.coins(player)) < fee:
            raise RefusedError(
                f"the {form.name} trial costs {coins(fee)}, and you have {balance:,}"
            )
        return self._instructors.of(form)

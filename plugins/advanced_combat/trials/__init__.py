"""Trials: a form is unlocked by beating its instructor, alone and for a fee."""

from typing import Annotated

from mobwright import Between, Command, Diagnostic, Game, Menu, MenuEntry, Player, Reply, hookimpl
from mobwright.plugins.advanced_combat.progress import Progress
from mobwright.plugins.advanced_combat.settings import FeeSettings
from mobwright.plugins.advanced_combat.trials.admission import Gatekeeper
from mobwright.plugins.advanced_combat.trials.attempts import Attempts
from mobwright.plugins.advanced_combat.trials.bots import BotChallengers
from mobwright.plugins.advanced_combat.trials.fees import Fees, coins
from mobwright.plugins.advanced_combat.trials.instructors import Instructors

PLAYER = "elitemobs.command"

Fee = Annotated[int, Between(0)]


class Trials:
    def __init__(self, game: Game, settings: FeeSettings, progress: Progress) -> None:
        self._game = game
        self.fees = Fees(game, settings, progress)
        self._instructors = Instructors(game)
        self._gatekeeper = Gatekeeper(game, progress, self.fees, self._instructors)
        self._attempts = Attempts(game, progress, self._gatekeeper, self.fees, self._instructors)
        self.parts = (
            self,
            self.fees,
            self._attempts,
            BotChallengers(game, self.fees, self._attempts),
        )

    @hookimpl
    def chat_commands(self) -> list[Command]:
        forms = {"form": lambda: self._game.classes.forms}
        return [
            Command("em class trial", self.trial, PLAYER, for_everyone=True, choices=forms),
            Command("em class quit", self.quit, PLAYER, for_everyone=True),
        ]

    @hookimpl
    def content_problems(self) -> list[Diagnostic]:
        return list(self._instructors.problems())

    def trial(self, player: Player, form: str, fee: Fee | None = None) -> Reply:
        """Quotes the fee of a class's trial; given that fee, starts the trial."""
        wanted = self._game.classes.forms[form]
        if fee is not None:
            self._attempts.begin(player, wanted, fee)
            return f"&7Preparing the {wanted.name} trial..."
        self._gatekeeper.require_standing(player, wanted)
        instructor, fee = self._instructors.of(wanted), self.fees.of(wanted)
        accept = f"em class trial {form} {fee}"
        terms = f"&7The {wanted.name} trial costs {coins(fee)} an attempt. To begin: &e/{accept}"
        self._game.display.tell(player, terms)
        lore = (
            f"&7Beat {instructor.name}&7 alone, in five minutes.",
            "&7A defeat is not refunded.",
        )
        begin = MenuEntry(f"&aPay {coins(fee)} and begin", accept, lore, "LIME_CONCRETE")
        return Menu(f"{wanted.name} trial", (begin, MenuEntry("&7Back", "em class", icon="ARROW")))

    def quit(self, player: Player) -> None:
        """Gives up your trial."""
        self._attempts.give_up(player)

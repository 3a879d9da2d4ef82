"""The notices that players and administrators get: the controls, hints and the settings."""

import attrs

from mobwright import AbilityCard, Command, Game, Player, hookimpl, stored
from mobwright.plugins.advanced_combat.admin import ADMIN
from mobwright.plugins.advanced_combat.clients import Clients
from mobwright.plugins.advanced_combat.keys import GESTURES
from mobwright.plugins.advanced_combat.progress import Progress
from mobwright.plugins.advanced_combat.settings import ClassSettings

GREETING_TICKS = 100
CONTROLS = (
    "&7Class abilities: press &eF&7, then &eF&7, &eleft click&7 or &eright click&7. "
    "Outside dungeons, sneak and press &eF&7 twice to turn them on or off."
)
FOR_ADMINISTRATORS = (
    "&7Classes are on; their settings are in &eAdvancedCombatSystem.yml&7. "
    "&e/em advancedcombat dismiss &7hides this notice."
)


@stored("class_notice")
@attrs.frozen
class Dismissal:
    dismissed: bool = False


class Notices:
    def __init__(
        self, game: Game, settings: ClassSettings, progress: Progress, clients: Clients
    ) -> None:
        self._game = game
        self._settings = settings
        self._progress = progress
        self._clients = clients
        self._last_hints: dict[Player, str] = {}

    @hookimpl
    def chat_commands(self) -> list[Command]:
        return [Command("em advancedcombat dismiss", self.dismiss, ADMIN)]

    def dismiss(self, player: Player) -> str:
        """Hides the notice about classes from every administrator."""
        self._store(Dismissal(self._settings.show_developer_message))
        return "&aHidden. To see it again, reload with showDeveloperMessage false, then true."

    @hookimpl
    def after_start(self) -> None:
        self.after_reload()

    @hookimpl
    def after_reload(self) -> None:
        """A dismissal holds until the file's value changes."""
        if not self._settings.show_developer_message:
            self._store(Dismissal())

    def _store(self, dismissal: Dismissal) -> None:
        self._game.archive.open(Dismissal, then=lambda _: self._game.archive.put(dismissal))

    @hookimpl
    def after_player_join(self, player: Player) -> None:
        self._game.clock.after(GREETING_TICKS, lambda: self._greet(player))

    def _greet(self, player: Player) -> None:
        game, settings = self._game, self._settings
        if not (settings.enabled and player.present):
            return
        wanted = (
            settings.show_join_message and settings.allow_class_abilities_outside_elite_mobs_worlds
        )
        if wanted and not self._clients.of(player).bedrock and self._has_a_class(player):
            game.display.tell(player, CONTROLS)

        def tell_administrator(page: Dismissal) -> None:
            if not page.dismissed:
                game.display.tell(player, FOR_ADMINISTRATORS)

        if settings.show_developer_message and game.players.has_permission(player, ADMIN):
            game.archive.open(Dismissal, then=tell_administrator)

    def _has_a_class(self, player: Player) -> bool:
        won = map(self._game.classes.forms.get, self._progress.record(player).trials_won)
        return any(form and self._progress.is_unlocked(player, form) for form in won)

    @hookimpl(trylast=True)
    def after_class_change(self, player: Player) -> None:
        """Hints at each kind of ability that they have never cast."""
        known = self._progress.record(player).slots_cast
        untried = [card for card in self._game.abilities.cards(player) if card.slot not in known]
        hints = ", ".join(f"{GESTURES[card.slot]} for &e{card.name}&7" for card in untried)
        # Joining a run and arriving in its world are two changes.
        is_news = hints != self._last_hints.get(player)
        self._last_hints[player] = hints
        if hints and is_news and not self._clients.of(player).bedrock:
            self._game.display.tell(player, f"&7Press F, then {hints}.")

    @hookimpl
    def after_player_leave(self, player: Player) -> None:
        self._last_hints.pop(player, None)

    @hookimpl
    def after_ability_cast(self, player: Player, card: AbilityCard) -> None:
        record = self._progress.record(player)
        if card.slot not in record.slots_cast and self._progress.is_loaded(player):
            slots = (*record.slots_cast, card.slot.value)
            self._game.profiles.put(player, attrs.evolve(record, slots_cast=slots))

"""The form that each player is playing now: their selection, or the one locked for their run."""

import attrs

from mobwright import ClassForm, Game, Match, Player, hookimpl
from mobwright.plugins.advanced_combat import hooks
from mobwright.plugins.advanced_combat.managed import is_managed, is_run
from mobwright.plugins.advanced_combat.progress import Progress
from mobwright.plugins.advanced_combat.settings import ClassSettings, SkillWorlds


@attrs.frozen
class Role:
    form: ClassForm | None = None
    level: int = 0
    managed: bool = False
    """They are in managed content, with or without a class."""
    run: Match | None = None
    toggled: bool = False
    """They have turned their controls on for ordinary worlds."""

    @property
    def is_inside(self) -> bool:
        """They are in managed content, or waiting in its lobby."""
        return self.managed or self.run is not None

    @property
    def has_controls(self) -> bool:
        return self.form is not None and (self.is_inside or self.toggled)

    @property
    def outline(self) -> tuple[object, ...]:
        """All but the level, whose change interrupts nothing."""
        return self.form, self.managed, self.run, self.has_controls


NO_ROLE = Role()


class Roles:
    """Every hit asks for a role, so each is worked out only when its player is refreshed."""

    def __init__(
        self, game: Game, settings: ClassSettings, worlds: SkillWorlds, progress: Progress
    ) -> None:
        self._game = game
        self._settings = settings
        self._worlds = worlds
        self._progress = progress
        self._roles: dict[Player, Role] = {}
        self._locked: dict[Player, tuple[Match, ClassForm | None]] = {}
        self._toggled: set[Player] = set()

    def of(self, player: Player) -> Role:
        return self._roles.get(player, NO_ROLE)

    @hookimpl(tryfirst=True)
    def after_player_refresh(self, player: Player) -> None:
        if not self._settings.allow_class_abilities_outside_elite_mobs_worlds:
            self._toggled.discard(player)
        role = self._work_out(player) if self._settings.enabled else NO_ROLE
        before, self._roles[player] = self.of(player), role
        if role.outline != before.outline:
            self._game.hooks.tell(hooks.after_class_change, player)

    def toggle(self, player: Player) -> None:
        self._toggled ^= {player}
        self._game.players.refresh(player)

    def _work_out(self, player: Player) -> Role:
        match = self._game.matches.of(player)
        run = match if match and is_run(match) else None
        form = self._form(player, run)
        level = self._progress.level(player, form) if form else 0
        managed = is_managed(self._game, player)
        return Role(form, level, managed, run, player in self._toggled)

    def _form(self, player: Player, run: Match | None) -> ClassForm | None:
        locked_for, form = self._locked.get(player, (None, None))
        if run and run is locked_for:
            return form if form and self._progress.is_unlocked(player, form) else None
        form = self._progress.selected(player)
        self._locked.pop(player, None)
        # A profile that is late is locked when it comes.
        if run and self._progress.is_loaded(player):
            self._locked[player] = run, form
        return form

    @hookimpl
    def active_class(self, player: Player) -> ClassForm | None:
        return self.of(player).form

    @hookimpl
    def class_level(self, player: Player) -> int | None:
        return self.of(player).level or None

    @hookimpl
    def has_class_controls(self, player: Player) -> bool | None:
        return self.of(player).has_controls or None

    @hookimpl
    def after_profile_load(self, player: Player) -> None:
        """Drops a selection that is locked, unless that is only because of where they stand."""
        record = self._progress.record(player)
        judged = self._settings.enabled and not self._worlds.excludes(player.world)
        if record.selected and judged and not self._progress.selected(player):
            self._progress.store(player, attrs.evolve(record, selected=None))

    @hookimpl
    def after_player_leave(self, player: Player) -> None:
        self._roles.pop(player, None)
        self._locked.pop(player, None)
        self._toggled.discard(player)

"""`/em class`: a player's profile, the tree, and their choice of form."""

from collections.abc import Callable, Iterable, Iterator

import attrs

from mobwright import (
    ClassForm,
    Command,
    Game,
    Menu,
    MenuEntry,
    Player,
    RefusedError,
    Skill,
    hookimpl,
)
from mobwright.plugins.advanced_combat.engagements import Engagements
from mobwright.plugins.advanced_combat.progress import Progress
from mobwright.plugins.advanced_combat.roles import Roles
from mobwright.plugins.advanced_combat.trials import PLAYER
from mobwright.plugins.advanced_combat.trials.fees import Fees, coins


class ClassCommands:
    def __init__(
        self,
        game: Game,
        progress: Progress,
        roles: Roles,
        engagements: Engagements,
        fees: Fees,
        describe: Callable[[ClassForm], Iterable[str]],
    ) -> None:
        self._game = game
        self._progress = progress
        self._roles = roles
        self._engagements = engagements
        self._fees = fees
        self._describe = describe

    @hookimpl
    def chat_commands(self) -> list[Command]:
        forms = {"form": lambda: self._game.classes.forms}
        entry = MenuEntry("&6Classes", icon="ENCHANTED_BOOK")
        return [
            Command("em class", self.profile, PLAYER, for_everyone=True, menu=entry),
            Command("em class info", self.info, PLAYER, for_everyone=True, choices=forms),
            Command("em class select", self.select, PLAYER, for_everyone=True, choices=forms),
        ]

    def profile(self, player: Player) -> Menu:
        """Shows your class, and the training that is open to you."""
        self._progress.require(player)
        active, selected = self._roles.of(player).form, self._progress.selected(player)
        lines = ["&7You have no active class."]
        if active:
            lines = [f"&6{active.name}&7: {self._standing(player, active)}", _weapons(active)]
        if selected and selected is not active:
            lines.append(f"&7{selected.name} becomes active when this run ends.")
        for line in lines:
            self._game.display.tell(player, line)
        return Menu("Classes", tuple(self._entries(player, selected)))

    def _entries(self, player: Player, selected: ClassForm | None) -> Iterator[MenuEntry]:
        """The forms that they have, and those that come next."""
        forms, progress = self._game.classes.forms, self._progress
        for form in forms.values():
            if progress.is_unlocked(player, form):
                label = f"&a{form.name} {progress.level(player, form)}"
                command = f"em class {'info' if form is selected else 'select'} {form.id}"
                lore = (f"&7{self._standing(player, form)}", _weapons(form))
                yield MenuEntry(label, command, lore, "ENCHANTED_BOOK", marked=form is selected)
            elif not (locks := list(progress.locks(player, form))):
                lore = (f"&7{coins(self._fees.of(form))} an attempt", _weapons(form))
                yield MenuEntry(f"&e{form.name} trial", f"em class trial {form.id}", lore, "BOOK")
            elif form.parent is None or progress.is_unlocked(player, forms[form.parent]):
                needs = tuple(f"&7Needs {lock}" for lock in locks)
                yield MenuEntry(f"&7{form.name} (locked)", f"em class info {form.id}", needs)

    def info(self, player: Player, form: str) -> Iterator[str]:
        """Shows a class: its abilities, its requirements and your progress."""
        self._progress.require(player)
        shown, progress = self._game.classes.forms[form], self._progress
        band, path = shown.band, self._game.classes.ancestry(shown)
        yield f"&6{shown.name}&7, levels {band}: {' > '.join(each.name for each in path)}"
        levels = (
            f"{skill.title()} {self._game.players.skill_level(player, skill)}"
            for skill in shown.foundation_skills
        )
        rule = f"both at {band.admission_skill_level} for its trial; the lower caps its level"
        yield f"&7Foundation skills: &f{' and '.join(levels)} &7({rule})"
        yield f"&7Resource: &f{shown.resource.title()}"
        yield _weapons(shown)
        yield from self._describe(shown)
        if children := progress.children(shown):
            paths = (f"&f{it.name} &7({_listed(it.foundation_skills)})" for it in children)
            yield f"&7Leads to: {', '.join(paths)}"
        if progress.is_unlocked(player, shown):
            yield f"&aUnlocked&7: {self._standing(player, shown)}"
        else:
            yield f"&cLocked&7: it needs {self._needs(player, shown)}"

    def select(self, player: Player, form: str) -> str:
        """Makes an unlocked class your own."""
        self._progress.require(player)
        chosen = self._game.classes.forms[form]
        if not self._progress.is_unlocked(player, chosen):
            raise RefusedError(f"{chosen.name} is locked: it needs {self._needs(player, chosen)}")
        if self._engagements.is_in_combat(player):
            raise RefusedError("you cannot change your class in combat")
        self._progress.store(player, attrs.evolve(self._progress.record(player), selected=form))
        if self._roles.of(player).form is not chosen:
            return f"&a{chosen.name} is selected, and becomes active when this run ends."
        return f"&aYou are now {chosen.name} {self._progress.level(player, chosen)}."

    def _needs(self, player: Player, form: ClassForm) -> str:
        needs = list(self._progress.locks(player, form))
        if form.id not in self._progress.record(player).trials_won:
            needs.append(f"its trial (/em class trial {form.id}, {coins(self._fees.of(form))})")
        return ", ".join(needs)

    def _standing(self, player: Player, form: ClassForm) -> str:
        level = self._progress.level(player, form)
        if not self._progress.room(player, form):
            return f"level {level}. {self._progress.explain_cap(player, form)}"
        gained, needed = self._progress.step(player, form)
        return f"level {level} ({gained:,}/{needed:,} XP)"


def _weapons(form: ClassForm) -> str:
    return f"&7Class weapons: &f{_listed(form.weapon_affinities) or 'none'}"


def _listed(skills: Iterable[Skill]) -> str:
    return ", ".join(skill.title() for skill in skills)

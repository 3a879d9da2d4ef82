"""What a player has earned in each form, and the levels and locks that follow from it."""

from collections.abc import Iterable, Iterator, Mapping

import attrs

from mobwright import (
    ClassForm,
    Game,
    Player,
    RefusedError,
    Skill,
    level_for_xp,
    stored,
    total_xp_for_level,
)
from mobwright.plugins.advanced_combat.settings import ClassSettings

MAX_XP = 2**62
MAGIC_SKILLS = (Skill.STAVES, Skill.WANDS)


@stored("classes")
@attrs.frozen
class ClassRecord:
    selected: str | None = None
    xp: Mapping[str, int] = attrs.Factory(dict)
    """By form; each counts from 0 at its band's first level."""
    trials_won: tuple[str, ...] = ()
    slots_cast: tuple[str, ...] = ()
    """The kinds of ability that they no longer need a hint for."""
    fee_held: int = 0
    """Paid for a trial that has not ended."""

    def with_trials(self, form_ids: Iterable[str]) -> "ClassRecord":
        return attrs.evolve(self, trials_won=tuple(dict.fromkeys((*self.trials_won, *form_ids))))


def xp_at(form: ClassForm, level: int) -> int:
    """The XP at which the form reaches this level."""
    return total_xp_for_level(level) - total_xp_for_level(form.band.first_level)


class Progress:
    def __init__(self, game: Game, settings: ClassSettings) -> None:
        self._game = game
        self._settings = settings

    def require(self, player: Player) -> None:
        """Refuses a command that could not be carried out."""
        if not self._settings.enabled:
            raise RefusedError("classes are turned off on this server")
        if not self.is_loaded(player):
            raise RefusedError(f"{player.name}'s classes have not loaded")

    def is_loaded(self, player: Player) -> bool:
        return self._game.profiles.get(player, ClassRecord) is not None

    def record(self, player: Player) -> ClassRecord:
        return self._game.profiles.get(player, ClassRecord) or ClassRecord()

    def store(self, player: Player, record: ClassRecord) -> None:
        self._game.profiles.put(player, record)
        self._game.players.refresh(player)

    def cap(self, player: Player, form: ClassForm) -> int:
        """The highest level that their skills allow."""
        skill = min(self._game.players.skill_level(player, it) for it in form.foundation_skills)
        return max(form.band.first_level, min(skill, form.band.last_level or skill))

    def xp(self, player: Player, form: ClassForm) -> int:
        """As much of the stored XP as counts. The rest returns when a lowered skill recovers."""
        earned = max(self.record(player).xp.get(form.id, 0), 0)
        return min(earned, xp_at(form, self.cap(player, form)), MAX_XP)

    def room(self, player: Player, form: ClassForm) -> int:
        """The XP that is left to gain below the cap."""
        return min(xp_at(form, self.cap(player, form)), MAX_XP) - self.xp(player, form)

    def level(self, player: Player, form: ClassForm) -> int:
        return level_for_xp(total_xp_for_level(form.band.first_level) + self.xp(player, form))

    def step(self, player: Player, form: ClassForm) -> tuple[int, int]:
        """The XP gained at their present level, and the XP that the next one takes."""
        level = self.level(player, form)
        start = xp_at(form, level)
        return self.xp(player, form) - start, xp_at(form, level + 1) - start

    def add(self, player: Player, form: ClassForm, amount: int) -> tuple[int, int]:
        """Returns the levels before and after."""
        record, before = self.record(player), self.level(player, form)
        xp = {**record.xp, form.id: self.xp(player, form) + amount}
        self._game.profiles.put(player, attrs.evolve(record, xp=xp))
        return before, self.level(player, form)

    def selected(self, player: Player) -> ClassForm | None:
        """None unless it is unlocked."""
        form = self._game.classes.forms.get(self.record(player).selected or "")
        return form if form and self.is_unlocked(player, form) else None

    def is_unlocked(self, player: Player, form: ClassForm) -> bool:
        return form.id in self.record(player).trials_won and not any(self.locks(player, form))

    def is_available(self, form: ClassForm) -> bool:
        """A family that is founded on staves or wands needs a provider of them."""
        classes = self._game.classes
        skills = classes.forms[form.root].foundation_skills
        return all(classes.has_magic_weapon(skill) for skill in skills if skill in MAGIC_SKILLS)

    def locks(self, player: Player, form: ClassForm) -> Iterator[str]:
        """What they lack for the form, apart from its own trial."""
        classes = self._game.classes
        if not self.is_available(form):
            yield "staves and wands, which this server has turned off"
        yield from self.lacking_skills(player, form, form.band.admission_skill_level)
        if form.parent:
            parent = classes.forms[form.parent]
            unlocked, level = self.is_unlocked(player, parent), self.level(player, parent)
            if not unlocked or level != parent.band.last_level:
                yours = f"yours is {level}" if unlocked else "it is locked"
                yield f"{parent.name} {parent.band.last_level} ({yours})"

    def lacking_skills(self, player: Player, form: ClassForm, needed: int) -> Iterator[str]:
        for skill in form.foundation_skills:
            if (level := self._game.players.skill_level(player, skill)) < needed:
                yield f"{skill.title()} {needed} (yours is {level})"

    def explain_cap(self, player: Player, form: ClassForm) -> str:
        """Why a form that has no `room` gains no more."""
        level = self.level(player, form)
        if level == form.band.last_level:
            children = ", ".join(child.name for child in self.children(form))
            return f"{form.name} is finished" + (f"; it leads to {children}." if children else ".")
        lacking = " and ".join(self.lacking_skills(player, form, level + 1))
        return f"{form.name} {level + 1} needs {lacking or 'more XP than can be counted'}."

    def children(self, form: ClassForm) -> list[ClassForm]:
        return [each for each in self._game.classes.forms.values() if each.parent == form.id]

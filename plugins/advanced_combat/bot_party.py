"""The classes of a party of bots for which nobody has named any."""

from mobwright import ClassForm, Game, hookimpl
from mobwright.plugins.advanced_combat.progress import Progress

_LAST_FORMS = ("tyrant", "grovekeeper", "deadeye", "siegebreaker", "pyromancer")
"""A tank, a healer and three damage dealers. Each form on the way to one has the same role."""


class BotParty:
    def __init__(self, game: Game, progress: Progress) -> None:
        self._classes = game.classes
        self._progress = progress

    @hookimpl
    def choose_bot_classes(self, level: int) -> list[ClassForm]:
        ends = (self._classes.forms.get(it) for it in _LAST_FORMS)
        paths = (
            self._classes.ancestry(it) for it in ends if it and self._progress.is_available(it)
        )
        return [[it for it in path if _is_within(it, level)][-1] for path in paths]


def _is_within(form: ClassForm, level: int) -> bool:
    return level >= max(form.band.first_level, form.band.admission_skill_level)

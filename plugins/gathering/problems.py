"""The problems that `mobwright check` reports in `gathering.yml`, beyond single values."""

from collections.abc import Iterator

from mobwright import Diagnostic, Game, Item, Severity, hookimpl, max_durability, suggestion
from mobwright.plugins.gathering.settings import FILE, GatheringSettings

Problem = tuple[str, str]
"""The dotted path of a key, and what is wrong there."""


class Problems:
    def __init__(self, game: Game, settings: GatheringSettings) -> None:
        self._game = game
        self._settings = settings

    @hookimpl
    def content_problems(self) -> list[Diagnostic]:
        found = (*self._of_blocks(), *self._of_fishing(), *self._of_repair(), *self._of_names())
        return [
            Diagnostic(
                Severity.WARNING,
                "gathering-table",
                FILE,
                self._game.content.settings_line(FILE, *path.split(".")),
                f"{path}: {problem}",
            )
            for path, problem in found
        ]

    def _of_blocks(self) -> Iterator[Problem]:
        excavation, herbalism = self._settings.excavation, self._settings.herbalism
        for number, row in enumerate(excavation.treasures, 1):
            if not (row.items and row.blocks and row.percent):
                problem = f"row {number} never drops; give it items, blocks and a percent"
                yield "excavation.treasures", problem
            for block in (block for block in row.blocks if block not in excavation.blocks):
                problem = f"row {number} never drops from {block}; add that to excavation.blocks"
                yield "excavation.treasures", problem
        for crop in (crop for crop in herbalism.ripe_ages if crop not in herbalism.blocks):
            yield f"herbalism.ripeAges.{crop}", "it pays nothing; add it to herbalism.blocks"

    def _of_fishing(self) -> Iterator[Problem]:
        fishing = self._settings.fishing
        levels = [odds.level for odds in fishing.ranks]
        if levels != sorted(set(levels)):
            yield "fishing.ranks", "some are never reached; give each a higher level than the last"
        for number, find in enumerate(fishing.treasures, 1):
            if not find.item:
                yield "fishing.treasures", f"row {number} is skipped; give it an item"
            elif find.rank > (last := min(len(levels), find.until_rank or len(levels))):
                problem = f"{find.item} is never caught; give it a rank of at most {last}"
                yield "fishing.treasures", problem
        for number, row in enumerate(fishing.enchantments, 1):
            if not (row.name and row.fits):
                yield "fishing.enchantments", f"row {number} is skipped; give it a name and fits"
        for mob, rows in fishing.shake.drops.items():
            if not all(row.item for row in rows):
                yield f"fishing.shake.drops.{mob}", "a row is skipped; give it an item"

    def _of_repair(self) -> Iterator[Problem]:
        repair = self._settings.repair
        for name, family in repair.families.items():
            path = f"repair.families.{name}"
            if not family.materials:
                yield path, "nothing repairs it; give it materials"
            for item in family.items:
                if not max_durability(Item(item)):
                    yield f"{path}.items.{item}", "it never wears out; remove it"
                elif repair.kind_of(item) is None:
                    yield f"{path}.items.{item}", "it has no odds; add it to repair.kinds"

    def _of_names(self) -> Iterator[Problem]:
        skills = self._game.gathering.skills
        for skill in (skill for skill in self._settings.names if skill.upper() not in skills):
            yield f"names.{skill}", f"there is no such skill{suggestion(skill, skills)}"

"""A player as another plugin stored them, on the way into our own storage."""

import enum
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

import attrs

T = TypeVar("T")
Row = Mapping[str, object]


class ImportSource(enum.StrEnum):
    ELITEMOBS = "elitemobs"
    MCMMO = "mcmmo"


@attrs.define(kw_only=True)
class ForeignPlayer:
    id: str | None
    name: str
    place: str
    """Where they are in the source: a line or a key."""
    fields: Row
    """EliteMobs' columns of `PlayerData`; or mcMMO's `MINING.level`, `MINING.xp` and the like."""
    tables: Mapping[str, Sequence[Row]] = attrs.Factory(dict)
    """Their rows in EliteMobs' other tables, by the table's name."""
    level_scale: int = 1
    """How many levels on mcMMO's scale of 1000 one of their levels stands for."""
    start_level: int | None = None
    """For a database from before the skills: the level that the operator has chosen."""
    warnings: list[str] = attrs.Factory(list)
    fields_read: set[str] = attrs.Factory(set)
    fields_capped: set[str] = attrs.Factory(set)

    def number(self, field: str, row: Row | None = None) -> float:
        """A field of `fields`, or of `row`. One that is absent, negative or no number is 0."""
        self.fields_read.add(field)
        written = (self.fields if row is None else row).get(field)
        if written is None:
            return 0
        try:
            number = written if isinstance(written, int) else float(str(written))
        except ValueError:
            number = math.nan
        if 0 <= number < math.inf:
            return number
        self.warn(f"{field} is {str(written)[:40]!r}, and counts as 0")
        return 0

    def note_cap(self, field: str, figure: float, level: int) -> None:
        """Tells the operator that the field's figure stands for more than this highest level."""
        self.fields_capped.add(field)
        self.warn(f"{field} is {figure:,.15g}, so the level is capped at {level:,}")

    def warn(self, problem: str) -> None:
        """Tells the operator of something that was skipped or repaired."""
        if problem not in self.warnings:
            self.warnings.append(problem)


@attrs.frozen
class Importer(Generic[T]):
    """Brings one stored class over from one source. It runs once for each player, ever.

    `merge` is given the foreign player and their present value, and returns the new one. It
    should keep whatever they have earned here already.
    """

    source: ImportSource
    cls: type[T]
    merge: Callable[[ForeignPlayer, T], T]

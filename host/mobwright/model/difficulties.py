"""What a `difficultyID` means. One word can name different tiers in two packages."""

from collections.abc import Iterable, Sequence

from mobwright.model.definitions.packages import Difficulty
from mobwright.model.text import unstyled

_STANDARD_WORDS = {"normal", "mythic"}
_LEGACY_WORDS = {"easy", "medium"}
_TIERS = {"0": "0", "normal": "0", "easy": "0", "1": "1", "medium": "1", "2": "2", "mythic": "2"}


class DifficultyScheme:
    """One package's reading of IDs. In a legacy package, with easy and medium, hard is the top."""

    def __init__(self, difficulties: Sequence[Difficulty]) -> None:
        entries = [(_plain(entry.id), _plain(entry.name)) for entry in difficulties]
        ids, names = {id_ for id_, _ in entries}, {name for _, name in entries}
        deciding = ids if ids & (_STANDARD_WORDS | _LEGACY_WORDS) else names
        legacy = deciding & _LEGACY_WORDS and not deciding & _STANDARD_WORDS
        known = {**_TIERS, "hard": "2" if legacy else "1"}
        tiers = ((id_, known.get(id_) or known.get(name)) for id_, name in entries)
        self._tiers = known | {id_: tier for id_, tier in tiers if id_ and tier}

    def resolve(self, written: str | None) -> str:
        """`0`, `1` or `2`; or the ID itself, if it stands for no tier."""
        return self._tiers.get(_plain(written), _plain(written))

    def id_of(self, difficulty: Difficulty) -> str:
        return self.resolve(
            self.resolve(difficulty.name) if difficulty.id is None else difficulty.id
        )

    def matches(self, difficulty: Difficulty | None, filter_ids: Iterable[str]) -> bool:
        chosen = self.id_of(difficulty) if difficulty else ""
        return bool(chosen) and chosen in map(self.resolve, filter_ids)


def _plain(written: str | None) -> str:
    return unstyled(written or "").strip().lower()

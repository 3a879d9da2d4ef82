"""A zone's sample points. They are counted, thinned and moved without making a `Location`."""

import math
from collections.abc import Iterator, Sequence
from typing import overload

import attrs

from mobwright._core import RandomStream
from mobwright.model.limits import MAX_POINTS_PER_ZONE, LimitError
from mobwright.model.rules.work import ZONE_POINT, Ledger
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.zones.grids import Offsets


@attrs.frozen
class Samples(Sequence[Location]):
    groups: list[tuple[Location, Offsets]]
    """The origin of each shape, and the offsets from it."""

    def __len__(self) -> int:
        return sum(len(offsets) for _, offsets in self.groups)

    def __iter__(self) -> Iterator[Location]:
        for origin, offsets in self.groups:
            for offset in offsets:
                yield origin.shifted(*offset)

    @overload
    def __getitem__(self, index: int) -> Location: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Location]: ...

    def __getitem__(self, index: int | slice) -> Location | Sequence[Location]:
        wanted = range(len(self))[index]
        if isinstance(wanted, range):
            return [self[each] for each in wanted]
        groups = iter(self.groups)
        origin, offsets = next(groups)
        while wanted >= len(offsets):
            wanted -= len(offsets)
            origin, offsets = next(groups)
        return origin.shifted(*offsets[wanted])

    def thinned(self, coverage: float, random: RandomStream, ledger: Ledger) -> "Samples":
        """Keeps each point with this chance. Refuses to keep more than anything could use."""
        if len(self) * min(coverage, 1.0) > MAX_POINTS_PER_ZONE:
            raise LimitError(f"past the limit of {MAX_POINTS_PER_ZONE:,} points kept of one zone")
        if coverage >= 1:
            return self
        ledger.prepay(ZONE_POINT, len(self) * max(coverage, 0.0))
        return Samples(
            [
                (origin, [offsets[index] for index in _picks(len(offsets), coverage, random)])
                for origin, offsets in self.groups
            ]
        )


def moved(places: Sequence[Location], by: Vec) -> Sequence[Location]:
    if isinstance(places, Samples):
        return Samples([(origin + by, offsets) for origin, offsets in places.groups])
    return [place + by for place in places]


def _picks(count: int, chance: float, random: RandomStream) -> Iterator[int]:
    """Draws the gap to the next point that is kept, which takes one draw for each of those."""
    log_of_miss, index = math.log1p(-max(chance, 0.0)), -1
    while log_of_miss:
        index += 1 + int(min(math.log1p(-random.fraction()) / log_of_miss, count))
        if index >= count:
            return
        yield index

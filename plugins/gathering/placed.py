"""Marks the blocks that are not natural. Each chunk has one record of server data."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

import attrs

from mobwright import Chunk, Game, Location, stored

CHUNK_BLOCKS = 16


@stored("placed_blocks")
@attrs.frozen
class Marks:
    layers: Mapping[str, str] = attrs.Factory(dict)
    """By height: a bit for each of its 256 blocks, in hexadecimal. A full chunk takes 28 kB."""

    def has(self, at: Location) -> bool:
        layer, bit = _address(at)
        return bool(int(self.layers.get(layer, "0"), 16) & bit)

    def setting(self, places: Iterable[Location], marked: bool) -> "Marks":
        layers = dict(self.layers)
        for layer, bit in map(_address, places):
            bits = int(layers.pop(layer, "0"), 16)
            if bits := bits | bit if marked else bits & ~bit:
                layers[layer] = f"{bits:x}"
        return Marks(layers)


class PlacedBlocks:
    """A chunk's record is in memory while the chunk is loaded, so that a break is paid at once.

    Storage may answer late. The requests for one chunk are still handled in order.
    """

    def __init__(self, game: Game) -> None:
        self._archive = game.archive
        self._loaded: set[Chunk] = set()

    def load(self, chunk: Chunk) -> None:
        self._loaded.add(chunk)
        self._archive.open(Marks, _page_of(chunk))

    def unload(self, chunk: Chunk) -> None:
        self._loaded.discard(chunk)
        self._archive.close(Marks, _page_of(chunk))

    def mark(self, places: Iterable[Location], marked: bool = True) -> None:
        by_chunk = defaultdict(list)
        for place in places:
            by_chunk[Chunk.of(place)].append(place)
        for chunk, inside in by_chunk.items():
            self._set(chunk, inside, marked)

    def follow(self, start: Location, end: Location) -> None:
        """A block has fallen. Any mark stays at `start` too, where the next may be on its way."""
        if Chunk.of(start) == Chunk.of(end):
            self._edit(Chunk.of(end), lambda marks: marks.setting([end], marks.has(start)))
        else:
            # Two pages may load in either order, and the block must not pay in between.
            self.mark([end])

    def remove(self, column: list[Location], natural: Callable[[Location], object]) -> None:
        """Clears the marks of blocks in one chunk, and calls `natural` for each that had none."""

        def judge(marks: Marks) -> Marks:
            for place in column:
                if not marks.has(place):
                    natural(place)
            return marks.setting(column, False)

        self._edit(Chunk.of(column[0]), judge)

    def _set(self, chunk: Chunk, places: list[Location], marked: bool) -> None:
        self._edit(chunk, lambda marks: marks.setting(places, marked))

    def _edit(self, chunk: Chunk, change: Callable[[Marks], Marks]) -> None:
        page = _page_of(chunk)

        def write(marks: Marks) -> None:
            if (changed := change(marks)) != marks:
                self._archive.put(changed, page)

        self._archive.open(Marks, page, write)
        if chunk not in self._loaded:
            self._archive.close(Marks, page)


def _page_of(chunk: Chunk) -> str:
    return f"{chunk.x},{chunk.z},{chunk.world}"


def _address(at: Location) -> tuple[str, int]:
    x, y, z = at.block
    return str(y), 1 << (x % CHUNK_BLOCKS * CHUNK_BLOCKS + z % CHUNK_BLOCKS)

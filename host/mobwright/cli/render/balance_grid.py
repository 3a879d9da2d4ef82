"""A boss's balance as grids. Green favours the player, and red the boss."""

import bisect
import math
from collections.abc import Callable, Iterator, Sequence

from mobwright.cli.render.terminal import Piece, counted, say
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.simulation.balance import Row

_GREEN_TO_RED = tuple(f"color(16) on color({number})" for number in (71, 150, 229, 215, 167))
_KILL_FACTORS = (0.5, 0.8, 1.25, 2.0)
"""Where the colour changes, as multiples of the hits that an even match takes."""
_DEATH_HITS = (2, 4, 6, 10)
"""The most hits of each colour, from red. An ordinary elite of the player's level needs 5."""
_BARRED = "*"
_CORNER = "Player"


def print_grids(
    boss: BossDefinition, level: int | None, columns: Sequence[int], rows: list[Row]
) -> None:
    at = f"at level {level}" if level else "at each player's level"
    phases = f", through {counted(len(boss.phases) + 1, 'phase')}" if boss.phases else ""
    say((boss.id, "bold"), f" {at}{phases}, against one player")
    if not boss.is_enabled:
        say(("Note: ", "yellow"), "it has isEnabled: false, so no server spawns it.")
    even = _even_match(columns, rows)

    def kill_style(hits: float) -> str:
        return _GREEN_TO_RED[bisect.bisect_left(_KILL_FACTORS, hits / even)]

    def death_style(hits: float) -> str:
        return _GREEN_TO_RED[-1 - bisect.bisect_left(_DEATH_HITS, hits)]

    for title, grid, style in (
        ("Hits to kill it", [row.hits_to_kill for row in rows], kill_style),
        ("Hits to die", [row.hits_to_die for row in rows], death_style),
    ):
        say()
        say((title, "bold"), ", by gear level")
        for pieces in _grid(columns, rows, grid, style):
            say(*pieces)
    _print_progress(rows)
    say()
    if any(any(row.gear_barred) for row in rows):
        say((f"{_BARRED} The gear is above their skill, and counts as plain.", "dim"))
    told = "A charged sword and iron armour, with no enchantment, class, power or healing."
    say((told, "dim"))


def _even_match(columns: Sequence[int], rows: list[Row]) -> int:
    """The hits to kill where player, gear and boss are nearest to one level."""
    cells = (
        (abs(row.player_level - row.boss_level) + abs(gear - row.boss_level), hits)
        for row in rows
        for gear, hits in zip(columns, row.hits_to_kill, strict=True)
        if hits
    )
    return min(cells, default=(0, 1))[1]


def _grid(
    columns: Sequence[int],
    rows: list[Row],
    grid: list[list[int | None]],
    style: Callable[[float], str],
) -> Iterator[list[Piece]]:
    width = 1 + max(4, *(len(_count(hits)) for cells in grid for hits in cells))
    yield [(_CORNER + " " + "".join(f"{gear:>{width}} " for gear in columns), "bold")]
    for row, cells in zip(rows, grid, strict=True):
        pieces: list[Piece] = [(f"{row.player_level:>{len(_CORNER)}} ", "bold")]
        for hits, barred in zip(cells, row.gear_barred, strict=True):
            text = f"{_count(hits):>{width}}{_BARRED if barred else ' '}"
            pieces.append((text, style(hits or math.inf)))
        yield pieces


def _print_progress(rows: list[Row]) -> None:
    say()
    if not any(row.xp_per_kill for row in rows):
        say("It pays these players no skill XP.")
        return
    say(("Kills to the next Swords level", "bold"), ", in any gear")
    say((f"{_CORNER} {'Kills':>9} {'XP a kill':>11}", "bold"))
    for row in rows:
        figures = f"{_count(row.kills_to_next_level):>9} {_count(row.xp_per_kill):>11}"
        say((f"{row.player_level:>{len(_CORNER)}} ", "bold"), figures)


def _count(number: int | None) -> str:
    if number is None:
        return "never"
    return f"{number:,}" if number < 1e7 else f"{number:.1e}".replace("e+", "e")

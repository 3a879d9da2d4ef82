"""The summary of a fight: who won, who did what, and what could not be played."""

from collections.abc import Iterator

from rich.text import Text

from mobwright.arena.encounters.results import PlayerResult, Result
from mobwright.cli.render.phrases import clock_time, describe_fault, describe_item
from mobwright.cli.render.terminal import console, counted, figure, line, say
from mobwright.model.rules.matches import Outcome
from mobwright.model.text import spoken

OUTCOME_STYLES = {
    Outcome.VICTORY: "bold green",
    Outcome.DEFEAT: "bold red",
    Outcome.TIMEOUT: "bold yellow",
}
LIMITS = {
    "world": "Played by {} bots in its own world. They use no levers or doors.",
    "flat": "Played by {} bots on a flat floor, with no cover, slopes or doors.",
}
_HEADINGS = ("Player", "Level", "Dealt", "Taken", "Deaths", "Coins", "XP")


def print_summary(result: Result, seed: int, *, with_loot: bool = True) -> None:
    phase = f", in phase {result.phase} of {result.phases}" if result.phases > 1 else ""
    if result.pulls:
        skipped = f" and {result.pulls_skipped} skipped" if result.pulls_skipped else ""
        phase = f", with {result.pulls_cleared} of {counted(result.pulls, 'pull')} cleared{skipped}"
    when = (
        f" after {clock_time(result.ticks)} ({counted(result.ticks, 'tick')}){phase}; seed {seed}"
    )
    say()
    say((result.outcome.title(), OUTCOME_STYLES[result.outcome]), when)
    say()
    for row in _table(list(result.players.values())):
        console().print(row)
    say()
    for player in result.players.values():
        for item in player.loot if with_loot else ():
            say((player.name, "cyan"), ": ", (describe_item(item), "magenta"))
        if player.times_unstuck:
            times = counted(player.times_unstuck, "time")
            say(f"{player.name} found no way, and was set beside its target {times}")
    for fault in result.script_faults:
        say(("Script fault: ", "bold red"), describe_fault(fault))
        for frame in fault.traceback[1:]:
            say((f"    from {frame}", "dim"))
    for plugin_fault in result.plugin_faults:
        say(("Plugin fault: ", "bold red"), describe_fault(plugin_fault))
    if result.unsupported:
        gaps = ", ".join(f"{what} ({count})" for what, count in sorted(result.unsupported.items()))
        say(("Not supported, and left out: ", "yellow"), gaps)
    for note in result.notes:
        say(("Note: ", "yellow"), note)
    say((LIMITS[result.terrain].format(result.skill), "dim"))


def _table(players: list[PlayerResult]) -> Iterator[Text]:
    """Its last column is as long as it needs to be, so a narrow terminal breaks no figure."""
    rows = [_HEADINGS, *map(_row, players)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        name, *figures, xp = row
        padded = (cell.rjust(width) for cell, width in zip(figures, widths[1:], strict=False))
        rest = "  ".join(("", *padded, xp))
        styles = ("bold", "bold") if row is _HEADINGS else ("cyan", "")
        yield line((name.ljust(widths[0]), styles[0]), (rest, styles[1]))


def _row(player: PlayerResult) -> tuple[str, ...]:
    xp = ", ".join(
        f"{amount:,} {spoken(skill).title()}"
        for skill, amount in (*player.xp.items(), *player.class_xp.items())
    )
    figures = player.level, player.damage_dealt, player.damage_taken, player.deaths, player.coins
    return player.name, *map(figure, figures), xp or "none"

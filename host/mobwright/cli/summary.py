"""The end of a fight: who won, who did what, and what was left out."""

from rich.console import Console
from rich.table import Table

from mobwright.arena.results import PlayerResult, Result
from mobwright.cli.combat_log import clock_time, describe_fault, describe_item
from mobwright.cli.output import counted, figure, line
from mobwright.model.matches import Outcome

_STYLES = {
    Outcome.VICTORY: "bold green",
    Outcome.DEFEAT: "bold red",
    Outcome.TIMEOUT: "bold yellow",
}
_LIMITS = "Played by simple bots on a flat floor, with no cover, slopes or doors."


def print_summary(out: Console, result: Result, seed: int) -> None:
    phase = f", in phase {result.phase} of {result.phases}" if result.phases > 1 else ""
    if result.pulls:
        skipped = f" and {result.pulls_skipped} skipped" if result.pulls_skipped else ""
        phase = f", with {result.pulls_cleared} of {counted(result.pulls, 'pull')} cleared{skipped}"
    when = (
        f" after {clock_time(result.ticks)} ({counted(result.ticks, 'tick')}){phase}; seed {seed}"
    )
    out.print()
    out.print(line((result.outcome.title(), _STYLES[result.outcome]), when), end="\n\n")
    out.print(_table(list(result.players.values())), soft_wrap=False, end="")
    out.print()
    for player in result.players.values():
        for item in player.loot:
            out.print(line((player.name, "cyan"), ": ", (describe_item(item), "magenta")))
        if player.times_unstuck:
            times = counted(player.times_unstuck, "time")
            out.print(line(f"{player.name} was blocked, and set beside its target {times}"))
    for fault in result.script_faults:
        out.print(line(("Script fault: ", "bold red"), describe_fault(fault)))
        for frame in fault.traceback[1:]:
            out.print(line((f"    from {frame}", "dim")))
    for plugin_fault in result.plugin_faults:
        out.print(line(("Plugin fault: ", "bold red"), describe_fault(plugin_fault)))
    if result.unsupported:
        gaps = ", ".join(f"{what} ({count})" for what, count in sorted(result.unsupported.items()))
        out.print(line(("Not supported, and left out: ", "yellow"), gaps))
    for note in result.notes:
        out.print(line(("Note: ", "yellow"), note))
    out.print(line((_LIMITS, "dim")))


def _table(players: list[PlayerResult]) -> Table:
    table = Table("Player", box=None, pad_edge=False)
    for heading in ("Level", "Dealt", "Taken", "Deaths", "Coins"):
        table.add_column(heading, justify="right")
    table.add_column("XP")
    for player in players:
        xp = ", ".join(
            f"{amount:,} {skill.replace('_', ' ').title()}"
            for skill, amount in (*player.xp.items(), *player.class_xp.items())
        )
        figures = (
            player.level,
            player.damage_dealt,
            player.damage_taken,
            player.deaths,
            player.coins,
        )
        table.add_row(line((player.name, "cyan")), *map(figure, figures), line(xp or "none"))
    return table

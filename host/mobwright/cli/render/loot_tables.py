"""A boss's loot as tables: exact odds beside sampled ones, and enchantment levels as histograms."""

from collections.abc import Mapping

from rich.table import Table
from rich.text import Text

from mobwright.cli.render.terminal import counted, line, print_table, say
from mobwright.engine.loot.odds import LootOdds
from mobwright.model.definitions.loot import LootEntry
from mobwright.model.definitions.packages import Difficulty
from mobwright.model.rules.classes import ClassForm
from mobwright.model.rules.odds import ClassLootOdds, FamilyOdds
from mobwright.model.text import unstyled

_BARS = "▁▂▃▄▅▆▇█"
_PREFERRED = "*"


def print_odds(
    odds: LootOdds, difficulty: Difficulty | None, form: ClassForm | None, seed: int
) -> None:
    elite = odds.elite
    where = f", on {unstyled(difficulty.name).strip()}" if difficulty else ""
    who = f"one {form.name}" if form else "one player with no class"
    kills = f": {counted(odds.kills, 'kill')} by {who}; seed {seed}"
    say((elite.first_phase.id, "bold"), f" at level {elite.level}{where}{kills}")
    if not elite.first_phase.is_enabled:
        say(("Note: ", "yellow"), "it has isEnabled: false, so no server spawns it.")
    if elite.boss is not elite.first_phase:
        say((f"It pays from its last phase, {elite.boss.id}.", "dim"))
    if odds.class_loot and odds.class_loot.families:
        _print_class_loot(odds.class_loot, odds.kills)
    else:
        say("It drops no class loot.")
    if entries := [each for each in odds.entries if each.on_difficulty]:
        table = _odds_table("Listed loot")
        for each in entries:
            table.add_row(_entry_label(each.entry), *_figures(each.chance, each.drops, odds.kills))
        print_table(table)
    if hidden := len(odds.entries) - len(entries):
        say((f"Not on this difficulty: {counted(hidden, 'entry', 'entries')}.", "dim"))
    extras = {"random": odds.random_item_chance, "special": odds.special_item_chance}
    if any(extras.values()):
        say()
    for kind, chance in extras.items():
        if chance:
            say(f"{_percent(chance)} of kills also leave a {kind} item.")


def _print_class_loot(odds: ClassLootOdds, kills: int) -> None:
    families = odds.families.values()
    grade = f"{odds.rank} rank and {odds.difficulty} profiles"
    say(f"Class loot has {grade}; {_percent(odds.roll_chance)} of kills roll for it.")
    table = _odds_table("Family")
    for name, family in odds.families.items():
        label = line((name, "cyan"), f" {_PREFERRED}" if family.relevant else "")
        table.add_row(label, *_figures(family.chance, family.drops, kills))
    total = _figures(sum(it.chance for it in families), sum(it.drops for it in families), kills)
    table.add_row("Any", *total, style="bold")
    print_table(table)
    if any(family.relevant for family in families):
        say((f"{_PREFERRED} The class prefers it.", "dim"))
    if any(family.enchantments for family in families):
        print_table(_enchantment_table(odds.families))


def _odds_table(heading: str) -> Table:
    table = Table(heading, box=None, pad_edge=False)
    table.columns[0].overflow = "fold"
    for column in ("Exact", "Sampled", "Kills a drop"):
        table.add_column(column, justify="right", no_wrap=True)
    return table


def _figures(chance: float, drops: int, kills: int) -> tuple[str, str, str]:
    return _percent(chance), _percent(drops / kills), f"{1 / chance:,.1f}" if chance else "never"


def _entry_label(entry: LootEntry) -> Text:
    amount = f" x{entry.amount}" if entry.amount != 1 and entry.coins is None else ""
    told = f" (needs {entry.permission})" if entry.permission else ""
    return line((entry.label, "cyan"), amount, (told, "dim"))


def _enchantment_table(families: Mapping[str, FamilyOdds]) -> Table:
    table = Table("Family", "Enchantment", box=None, pad_edge=False)
    for column in ("Items", "Mean"):
        table.add_column(column, justify="right")
    table.add_column("Levels", overflow="fold")
    for name, family in families.items():
        for row, (key, levels) in enumerate(family.enchantments.items()):
            items = sum(levels.values())
            mean = sum(level * count for level, count in levels.items()) / items
            figures = _percent(items / family.items), f"{mean:.2f}", _histogram(levels)
            table.add_row(line(("" if row else name, "cyan")), line(key), *figures)
    return table


def _histogram(levels: Mapping[int, int]) -> Text:
    """A bar for each level from the lowest to the highest, which stand at its ends."""
    lowest, highest, most = min(levels), max(levels), max(levels.values())
    if lowest == highest:
        return line(str(lowest))
    counts = (levels.get(level, 0) for level in range(lowest, highest + 1))
    bars = "".join(_BARS[round(it / most * (len(_BARS) - 1))] if it else " " for it in counts)
    return line(f"{lowest} ", (bars, "magenta"), f" {highest}")


def _percent(chance: float) -> str:
    return f"{chance:.2%}" if chance >= 1e-4 or not chance else f"{100 * chance:.1g}%"

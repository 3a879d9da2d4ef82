"""`/em loot preview` and `giveall`: an administrator's look at a boss's loot, without a kill."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from mobwright import (
    MAX_LEVEL,
    Between,
    BossDefinition,
    Command,
    Game,
    Item,
    ItemType,
    LootEntry,
    Player,
    Severity,
    literal,
    unstyled,
)
from mobwright.plugins.class_loot.families import Family
from mobwright.plugins.class_loot.forge import Forge, plain_name
from mobwright.plugins.class_loot.grades import AUTO, Grade, Rank, Tier, rank_of
from mobwright.plugins.class_loot.pools import (
    DifficultyFilter,
    Pool,
    class_entries,
    obstacle,
    pool_for,
)
from mobwright.plugins.class_loot.profiles import Rule, usable
from mobwright.plugins.class_loot.rolls import why_off
from mobwright.plugins.class_loot.settings import ClassLootSettings

Level = Annotated[int, Between(1, MAX_LEVEL)]

_PERMISSION = "elitemobs.loot.admin"
_ALL = "ALL"


class LootCommands:
    def __init__(self, game: Game, settings: ClassLootSettings, forge: Forge) -> None:
        self._game = game
        self._settings = settings
        self._forge = forge

    def commands(self) -> list[Command]:
        ranks = {"rank": lambda: (AUTO, *Rank.__members__)}
        families = {"family": lambda: (_ALL, *Family.__members__)}
        return [
            Command("em loot preview", self.preview, _PERMISSION, choices=ranks | families),
            Command("em loot giveall", self.give_all, _PERMISSION, choices=ranks),
        ]

    def preview(
        self,
        player: Player,
        boss: BossDefinition,
        level: Level,
        difficulty: Tier,
        rank: str = AUTO,
        family: str = _ALL,
    ) -> Iterator[str]:
        """Shows a boss's loot and its odds for your class. Naming a family gives a sample."""
        grade, pool = self._inspect(player, boss, difficulty, rank)
        form = self._game.classes.active(player)
        yield from self._heading(player, boss, level, grade)
        yield f"&7Drop chance: &f{_percent(self._settings.drop_chance[grade.rank])}"
        yield f"&7Shares of the drops, for {literal(form.name) if form else 'no class'}:"
        for each in pool.candidates:
            if family in (_ALL, each):
                yield from self._describe(each, pool, grade)
        if not pool.candidates:
            yield "&eNo class item can drop."
        yield "&7Entries:" if boss.unique_loot_list else "&7It has no uniqueLootList."
        yield from (f"&f  {_entry(entry)}" for entry in boss.unique_loot_list)
        if family in pool.candidates:
            yield self._sample(player, boss, level, grade, pool, Family(family))
        elif family != _ALL:
            yield self._failure(boss, family, "it has no such item that you could get")

    def give_all(
        self, player: Player, boss: BossDefinition, level: Level, difficulty: Tier, rank: str = AUTO
    ) -> Iterator[str]:
        """Gives a sample of each of a boss's families, and of each other item that it lists."""
        grade, pool = self._inspect(player, boss, difficulty, rank)
        yield from self._heading(player, boss, level, grade)
        for family in pool.candidates:
            yield self._sample(player, boss, level, grade, pool, family)
        for entry in boss.unique_loot_list:
            yield from self._sample_entry(player, boss, level, entry)
        if not boss.unique_loot_list:
            yield "&7It has no uniqueLootList."

    def _inspect(
        self, player: Player, boss: BossDefinition, tier: Tier, rank: str
    ) -> tuple[Grade, Pool]:
        game, form = self._game, self._game.classes.active(player)
        pool = pool_for(
            game, self._settings.selection, boss, DifficultyFilter.of_id(tier.id), player, form
        )
        return Grade(tier, rank_of(boss) if rank == AUTO else Rank(rank)), pool

    def _heading(
        self, player: Player, boss: BossDefinition, level: int, grade: Grade
    ) -> Iterator[str]:
        yield f"&6{literal(boss.id)}&7 at level {level}: {grade.tier}, {grade.rank}"
        if reason := why_off(self._settings, boss):
            yield f"&eKills roll no class loot: {literal(reason)}."
        for problem in self._game.content.diagnostics:
            if problem.file == boss.file and problem.severity is not Severity.NOTE:
                yield f"&eLine {problem.line}: {literal(problem.message)}"
        for listed in class_entries(self._game, boss):
            if reason := obstacle(
                self._game, listed, DifficultyFilter.of_id(grade.tier.id), player
            ):
                yield f"&e{literal(f'{listed.item.id} is left out: {reason}')}."

    def _describe(self, family: Family, pool: Pool, grade: Grade) -> Iterator[str]:
        profile = usable(self._settings.profiles, grade, family)
        share = _percent(pool.odds.get(family, 0.0))
        yield f"&e{family} &f{share}&7, primary {profile.primary_enchantment}"
        yield f"&7  Rules: &f{_rules(profile.enchantments)}"
        if profile.rare_enchantments:
            yield f"&7  Rare: &f{_rules(profile.rare_enchantments)}"
        if profile.potion_effects:
            yield f"&7  Potion effects: &f{'; '.join(map(str, profile.potion_effects))}"

    def _sample(
        self,
        player: Player,
        boss: BossDefinition,
        level: int,
        grade: Grade,
        pool: Pool,
        family: Family,
    ) -> str:
        entries, random = pool.candidates[family], self._game.clock.random("class loot samples")
        definition = entries[random.integer(0, len(entries) - 1)].item
        item = self._forge.make(definition, grade, level, plain_name(boss, level))
        return f"{self._give(player, item)} &7({family})"

    def _sample_entry(
        self, player: Player, boss: BossDefinition, level: int, entry: LootEntry
    ) -> Iterator[str]:
        game, item = self._game, self._game.content.items.get(entry.item or "")
        if entry.material:
            yield f"{self._give(player, Item(entry.material))} &7({_entry(entry)})"
        elif item is None:
            yield f"&7Not an item: {_entry(entry)}"
        elif item.item_type is ItemType.CLASS_LOOT:
            return
        elif not game.items.is_available(item):
            yield self._failure(boss, item.id, "its magic is not available")
        elif item.permission and not game.players.has_permission(player, item.permission):
            yield self._failure(boss, item.id, f"it needs the permission {item.permission}")
        else:
            yield f"{self._give(player, game.items.create(item, level))} &7({_entry(entry)})"

    def _give(self, player: Player, item: Item) -> str:
        self._game.items.grant(player, item)
        return f"&aGave &f{literal(unstyled(item.name or item.material))}"

    def _failure(self, boss: BossDefinition, what: str, reason: str) -> str:
        self._game.display.log(f"{boss.id}: no sample of {what}: {reason}", "warning")
        return f"&c{literal(f'No sample of {what}: {reason}')}."


def _percent(chance: float) -> str:
    return f"{100 * chance:.4g}%"


def _rules(rules: Mapping[str, Rule]) -> str:
    return ", ".join(
        f"{key} {rule.level} at {_percent(rule.chance)}" for key, rule in rules.items()
    )


def _entry(entry: LootEntry) -> str:
    parts = [f"{entry.label}: chance {_percent(entry.chance)}", f"amount {entry.amount}"]
    if entry.permission:
        parts.append(f"permission {entry.permission}")
    if entry.difficulty_ids:
        parts.append(f"difficultyID {' '.join(entry.difficulty_ids)}")
    return literal(", ".join(parts))

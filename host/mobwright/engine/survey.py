"""The rolls of many kills without the fights, for `mobwright loot`."""

from typing import TYPE_CHECKING

import attrs

from mobwright.engine import drops, random_loot, special_loot
from mobwright.hookspecs import rewards as hooks
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.items import ItemType
from mobwright.model.definitions.loot import LootEntry
from mobwright.model.rules.classes import ClassForm
from mobwright.model.rules.odds import ClassLootOdds, LootSurvey
from mobwright.model.world.entities import Elite, Player

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


@attrs.frozen
class EntryOdds:
    entry: LootEntry
    chance: float
    """0 if the difficulty, a permission or a lack of magic bars it."""
    drops: int
    on_difficulty: bool = True


@attrs.frozen
class LootOdds:
    elite: Elite
    kills: int
    class_loot: ClassLootOdds | None
    entries: tuple[EntryOdds, ...]
    """Of `uniqueLootList`, without the class items."""
    random_item_chance: float
    special_item_chance: float


def survey(
    engine: "Engine",
    boss: BossDefinition,
    level: int | None,
    player: Player,
    form: ClassForm | None,
    kills: int,
) -> LootOdds:
    elite = _as_it_dies(engine, boss, level, player)
    class_loot = engine.hooks.ask(hooks.survey_class_loot, LootSurvey(elite, player, form, kills))
    entries = tuple(
        _entry_odds(engine, player, entry, kills)
        for entry in elite.boss.unique_loot_list
        if not (item := engine.content.items.get(entry.item or ""))
        or item.item_type is not ItemType.CLASS_LOOT
    )
    is_random = elite.boss.drops_elite_mobs_loot and elite.boss.drops_random_loot
    chance = random_loot.item_chance(engine, elite, elite.level) if is_random else 0.0
    special = special_loot.chance(engine, elite) if special_loot.pool(engine) else 0.0
    return LootOdds(elite, kills, class_loot, entries, min(max(chance, 0.0), 1.0), special)


def _as_it_dies(engine: "Engine", boss: BossDefinition, level: int | None, player: Player) -> Elite:
    """A boss with phases pays from the file of its last."""
    elite = engine.bosses.build(boss, player.location, level, None)
    for phase in boss.phases:
        elite.boss = engine.content.bosses.get(phase.boss, elite.boss)
        elite.level = level or elite.boss.level or elite.level
    return elite


def _entry_odds(engine: "Engine", player: Player, entry: LootEntry, kills: int) -> EntryOdds:
    if not drops.may_roll(engine, player, entry):
        return EntryOdds(entry, 0.0, 0, engine.bosses.on_difficulty(player, entry.difficulty_ids))
    random = engine.clock.random("loot")
    wins = sum(random.chance(entry.chance) for _ in range(kills))
    return EntryOdds(entry, min(max(entry.chance, 0.0), 1.0), wins)

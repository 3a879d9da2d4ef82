"""The rolls of many kills without the fights, for `mobwright loot`."""

import attrs

from mobwright.engine.base.context import Part
from mobwright.engine.base.queries import Queries
from mobwright.engine.loot.drops import Loot
from mobwright.engine.loot.random_drops import RandomDrops, SpecialDrops
from mobwright.engine.mobs.bosses import Bosses
from mobwright.hookspecs import rewards as hooks
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.items import ItemType
from mobwright.model.definitions.loot import LootEntry
from mobwright.model.rules.classes import ClassForm
from mobwright.model.rules.odds import ClassLootOdds, LootSurvey
from mobwright.model.world.entities import Elite, Player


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


class Odds(Part):
    _queries: Queries
    _bosses: Bosses
    _special_drops: SpecialDrops
    _random_drops: RandomDrops
    _loot: Loot

    def survey(
        self,
        boss: BossDefinition,
        level: int | None,
        player: Player,
        form: ClassForm | None,
        kills: int,
    ) -> LootOdds:
        elite = self._in_last_phase(boss, level, player)
        class_loot = self._hooks.ask(
            hooks.survey_class_loot, LootSurvey(elite, player, form, kills)
        )
        entries = tuple(
            self._entry_odds(player, entry, kills)
            for entry in elite.boss.unique_loot_list
            if not (item := self._context.content.items.get(entry.item or ""))
            or item.item_type is not ItemType.CLASS_LOOT
        )
        is_random = elite.boss.drops_elite_mobs_loot and elite.boss.drops_random_loot
        chance = self._random_drops.item_chance(elite, elite.level) if is_random else 0.0
        special = self._special_drops.chance(elite) if self._special_drops.pool() else 0.0
        return LootOdds(elite, kills, class_loot, entries, min(max(chance, 0.0), 1.0), special)

    def _in_last_phase(self, boss: BossDefinition, level: int | None, player: Player) -> Elite:
        """A boss with phases pays from the file of its last."""
        elite = self._bosses.build(boss, player.location, level, None)
        for phase in boss.phases:
            elite.boss = self._context.content.bosses.get(phase.boss, elite.boss)
            elite.level = level or elite.boss.level or elite.level
        return elite

    def _entry_odds(self, player: Player, entry: LootEntry, kills: int) -> EntryOdds:
        if not self._loot.may_roll(player, entry):
            return EntryOdds(
                entry, 0.0, 0, self._queries.on_difficulty(player, entry.difficulty_ids)
            )
        random = self._clock.random("loot")
        wins = sum(random.chance(entry.chance) for _ in range(kills))
        return EntryOdds(entry, min(max(entry.chance, 0.0), 1.0), wins)

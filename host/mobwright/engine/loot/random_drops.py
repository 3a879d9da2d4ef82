"""The coins, random items and special items that an elite may leave each contributor."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Annotated, TypeVar

import attrs

from mobwright._core import RandomStream
from mobwright.engine.base.context import Part
from mobwright.engine.base.queries import Queries
from mobwright.engine.loot.economy import Economy
from mobwright.engine.loot.generated_items import GeneratedItems, ProceduralSettings
from mobwright.engine.loot.item_factory import ItemFactory
from mobwright.hookspecs import rewards as hooks
from mobwright.model.config.settings import Between, setting, settings_file
from mobwright.model.definitions.items import ItemDefinition, ItemType, Scalability
from mobwright.model.definitions.loot import DropSharing
from mobwright.model.items.items import Item
from mobwright.model.limits import MAX_AMOUNT, MAX_LEVEL
from mobwright.model.rules.events import Drop, Kill, KillShare
from mobwright.model.world.entities import CombatMode, Elite, Player

_BOOKS_BY_WEIGHT = {
    600: "protection_environmental",
    200: "arrow_damage damage_all",
    100: "damage_arthropods damage_undead durability protection_explosions protection_fall "
    "protection_fire protection_projectile",
    10: "arrow_fire arrow_infinite arrow_knockback channeling depth_strider dig_speed earthquake "
    "frost_walker hunter ice_breaker impaling knockback loot_bonus_blocks loot_bonus_mobs "
    "loud_strikes loyalty luck lure mending multishot oxygen piercing plasma_boots quick_charge "
    "riptide silk_touch soul_speed sweeping_edge thorns water_worker",
    1: "critical_strikes drilling",
    0: "flamethrower lightning meteor_shower",
}
T = TypeVar("T")
CONTRIBUTION = 0.1
BONUS_COINS = "bonus_coins.yml"
_DEFAULT_COIN_BONUS = 2.0


def _stock_weights() -> dict[str, float]:
    books = {
        f"enchanted_book_{name}": float(weight)
        for weight, names in _BOOKS_BY_WEIGHT.items()
        for name in names.split()
    }
    return books | {"elite_lucky_ticket": 100.0, "elite_scrap_huge": 100.0}


@settings_file("SpecialItemSystems.yml")
@attrs.define
class SpecialLootSettings:
    drop_special_loot: bool = True
    """A custom boss that leaves random items may also leave each contributor a special one."""
    boss_chance_to_drop: float = setting(0.1, minimum=0, maximum=1)
    """The chance of that, if its `healthMultiplier` is above 1."""
    normal_chance_to_drop: float = setting(0.01, minimum=0, maximum=1)
    """The chance for any custom boss, rolled if the one above has failed or does not apply."""
    enchanted_book_weighted_drop_chance: Mapping[str, Annotated[float, Between(0, MAX_AMOUNT)]] = (
        attrs.Factory(_stock_weights)
    )
    """The weight of each item, by its file's name without `.yml`. A missing file is passed over."""


class SpecialDrops(Part):
    """The enchanted books, tickets and scrap that only a custom boss drops."""

    _item_factory: ItemFactory

    def chance(self, elite: Elite) -> float:
        """Each contributor's, given that the pool is not empty."""
        settings, boss = self._settings.get(SpecialLootSettings), elite.boss
        leaves_items = boss.drops_elite_mobs_loot and boss.drops_random_loot
        if elite.natural or not (settings.drop_special_loot and leaves_items):
            return 0.0
        first = settings.boss_chance_to_drop if boss.health_multiplier > 1 else 0.0
        return first + (1 - first) * settings.normal_chance_to_drop

    def pool(self) -> list[tuple[ItemDefinition, float]]:
        """The special items that the data folder has, each with its weight."""
        weights = self._settings.get(SpecialLootSettings).enchanted_book_weighted_drop_chance
        files = ((f"{name.removesuffix('.yml')}.yml", weight) for name, weight in weights.items())
        return [
            (item, weight)
            for file, weight in files
            if weight
            and (item := self._context.content.items.get(file))
            and self._item_factory.is_available(item)
        ]


def contributed(share: KillShare) -> bool:
    return share.of_health >= CONTRIBUTION


class RandomDrops(Part):
    _queries: Queries
    _economy: Economy
    _generated_items: GeneratedItems
    _item_factory: ItemFactory
    _special_drops: SpecialDrops

    def roll(self, kill: Kill, *, first: bool) -> Iterator[Drop]:
        """One roll for each contributor. In the `first`, `bonus_coins` replaces the usual coins."""
        elite, random = kill.elite, self._clock.random("random loot")
        bonus = self._coin_bonus(elite) if first else None
        if bonus is not None:
            self.pay_bonus_coins(kill, bonus)
        for share in kill.shares if elite.boss.drops_elite_mobs_loot else ():
            if not contributed(share):
                continue
            player, level = share.player, self.reward_level(elite, share.player)
            if bonus is None:
                self._economy.drop_coins(player, elite, level, self.jitter(random, level))
            if elite.boss.drops_random_loot and (item := self._item(elite, player, level)):
                definition = self._context.content.items.get(item.file or "")
                needed = (definition.permission,) if definition and definition.permission else ()
                yield Drop(player, item, None, DropSharing.PARTY, needed)
            yield from self._special(elite, player, level)

    def _special(self, elite: Elite, player: Player, level: int) -> Iterator[Drop]:
        random = self._clock.random("special loot")
        if random.chance(self._special_drops.chance(elite)) and (
            drawn := _weighted(random, self._special_drops.pool(), lambda entry: entry[1])
        ):
            needed = (drawn[0].permission,) if drawn[0].permission else ()
            yield Drop(
                player, self._item_factory.create(drawn[0], level), permissions=needed, at_feet=True
            )

    def pay_bonus_coins(self, kill: Kill, multiplier: float) -> None:
        for share in kill.shares:
            if share.of_health > CONTRIBUTION:
                level = self.reward_level(kill.elite, share.player)
                self._economy.drop_coins(share.player, kill.elite, level, level * multiplier)

    def _coin_bonus(self, elite: Elite) -> float | None:
        for entry in elite.boss.powers if not elite.is_minion else ():
            if entry.power == BONUS_COINS and self._queries.on_difficulty(
                elite, entry.difficulty_ids
            ):
                return _DEFAULT_COIN_BONUS if entry.argument is None else entry.argument
        return None

    def reward_level(self, elite: Elite, player: Player) -> int:
        if (answer := self._hooks.ask(hooks.reward_level, elite, player)) is not None:
            return min(max(answer, 1), MAX_LEVEL)
        scaled = elite.combat_mode is CombatMode.SCALED
        return self._queries.combat_level(player) if scaled else elite.level

    def jitter(self, random: RandomStream, level: int) -> int:
        if random.chance(self._context.item_settings.maximum_item_level / (10 * level)):
            return level + 1
        draw = random.fraction()
        return max(0, level - (draw < 0.1) - (draw < 0.5))

    def item_chance(self, elite: Elite, level: int) -> float:
        settings = self._context.item_settings
        base = (
            settings.regional_boss_non_unique_drop_rate
            if elite.is_regional
            else settings.flat_drop_rate_v3
        )
        return base + settings.level_increase_drop_rate_v2 * level

    def _item(self, elite: Elite, player: Player, base_level: int) -> Item | None:
        settings, random = self._context.item_settings, self._clock.random("random loot")
        level = self.jitter(random, base_level)
        if not random.chance(self.item_chance(elite, level)):
            return None
        pools: list[tuple[Sequence[ItemDefinition] | None, float]] = [
            (pool, weight) for pool, weight in self._custom_pools(player, level) if pool
        ]
        if self._settings.get(ProceduralSettings).drop_procedurally_generated_items:
            pools.append((None, settings.procedural_item_drop_weight))
        chosen = _weighted(random, pools, lambda pool: pool[1])
        if chosen is None:
            return None
        if chosen[0] is None:
            return self._generated_items.generate(level)
        definition = _weighted(random, chosen[0], lambda item: item.drop_weight or 1)
        return self._item_factory.create(definition, level) if definition else None

    def _custom_pools(
        self, player: Player, level: int
    ) -> Iterator[tuple[list[ItemDefinition], float]]:
        settings = self._context.item_settings
        items = [
            item
            for item in (
                self._context.content.items.values() if settings.do_elite_mobs_loot else ()
            )
            if item.item_type in (ItemType.CUSTOM, ItemType.DROPPABLE)
            and self._item_factory.is_available(item)
            and (not item.permission or self._queries.has_permission(player, item.permission))
        ]

        def of(scalability: Scalability) -> Iterator[ItemDefinition]:
            return (it for it in items if it.scalability is scalability and it.drop_weight is None)

        yield [it for it in items if it.drop_weight], settings.weighed_item_drop_weight
        fixed = [it for it in of(Scalability.FIXED) if self._item_factory.own_level(it) == level]
        yield fixed, settings.fixed_item_drop_weight
        limited = [it for it in of(Scalability.LIMITED) if self._item_factory.own_level(it) < level]
        yield limited, settings.limited_item_drop_weight
        yield list(of(Scalability.SCALABLE)), settings.scalable_item_drop_weight


def _weighted(random: RandomStream, choices: Sequence[T], weigh: Callable[[T], float]) -> T | None:
    left = random.between(0, sum(map(weigh, choices)))
    for choice in choices:
        left -= weigh(choice)
        if left < 0:
            return choice
    return None

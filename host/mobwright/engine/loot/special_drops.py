"""The enchanted books, tickets and scrap that a custom boss may leave each contributor."""

from collections.abc import Mapping
from typing import Annotated

import attrs

from mobwright.engine.base.context import Part
from mobwright.engine.loot.item_factory import ItemFactory
from mobwright.model.config.settings import Between, setting, settings_file
from mobwright.model.definitions.items import ItemDefinition
from mobwright.model.limits import MAX_AMOUNT
from mobwright.model.world.entities import Elite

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

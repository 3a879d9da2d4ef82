"""The keys of EliteMobs' settings files that the engine reads."""

import attrs

from mobwright.model.entities import CombatMode
from mobwright.model.settings import setting, settings_file


@settings_file("MobCombatSettings.yml")
@attrs.define
class CombatSettings:
    damage_to_elite_mob_multiplier_v2: float = setting(1.0, minimum=0)
    damage_to_player_multiplier_v2: float = setting(1.0, minimum=0)
    normalized_damage_to_elite_multiplier: float = setting(1.0, minimum=0)
    normalized_damage_to_player_multiplier: float = setting(1.0, minimum=0)
    scaled_damage_to_elite_multiplier: float = setting(1.0, minimum=0)
    scaled_damage_to_player_multiplier: float = setting(1.0, minimum=0)
    normalize_regional_bosses: bool = True
    strength_damage_multiplier_v2: float = 0.2
    weakness_damage_multiplier_v2: float = 0.2
    resistance_damage_multiplier_v2: float = 0.2
    blocking_damage_reduction: float = setting(0.8, minimum=0, maximum=1)
    maximum_critical_strike_chance: float = 0.4
    autoclicker_throttle_enabled: bool = True
    autoclicker_throttle_max_hits_per_second: int = setting(5, minimum=1)
    autoclicker_throttle_penalty_seconds: float = setting(5.0, minimum=0)
    regenerate_custom_boss_health_on_combat_end: bool = True

    def to_elite(self, mode: CombatMode) -> float:
        if mode is CombatMode.SCALED:
            return self.scaled_damage_to_elite_multiplier
        if mode is CombatMode.NORMALIZED:
            return self.normalized_damage_to_elite_multiplier
        return self.damage_to_elite_mob_multiplier_v2

    def to_player(self, mode: CombatMode) -> float:
        if mode is CombatMode.SCALED:
            return self.scaled_damage_to_player_multiplier
        if mode is CombatMode.NORMALIZED:
            return self.normalized_damage_to_player_multiplier
        return self.damage_to_player_multiplier_v2


@settings_file("ItemSettings.yml")
@attrs.define
class ItemSettings:
    use_elite_enchantments: bool = True
    put_loot_directly_into_player_inventory: bool = False
    do_elite_mobs_loot: bool = True
    flat_drop_rate_v3: float = setting(0.2, minimum=0)
    regional_boss_non_unique_drop_rate: float = setting(0.05, minimum=0)
    level_increase_drop_rate_v2: float = 0.0
    procedural_item_drop_weight: float = setting(90.0, minimum=0)
    weighed_item_drop_weight: float = setting(1.0, minimum=0)
    fixed_item_drop_weight: float = setting(10.0, minimum=0)
    limited_item_drop_weight: float = setting(3.0, minimum=0)
    scalable_item_drop_weight: float = setting(6.0, minimum=0)
    maximum_item_level: int = setting(100, minimum=0)
    """Despite its name it caps nothing: it sets how often an item is a level above its elite."""
    loot_level_difference_lockout: int = setting(10, minimum=0)
    minimum_procedurally_generated_diamond_loot_level_plus_seven: int = 10
    use_hoes_as_weapons: bool = False


@settings_file("EconomySettings.yml")
@attrs.define
class EconomySettings:
    enable_currency_shower: bool = True
    currency_shower_tier_multiplier: float = setting(1.0, minimum=0, maximum=1e12)

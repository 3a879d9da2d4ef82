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

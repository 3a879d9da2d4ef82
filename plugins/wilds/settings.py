"""The settings of natural elites, in the files where EliteMobs keeps them."""

from collections.abc import Mapping

import attrs

from mobwright import EntityName, setting, settings_file

COMBAT_FILE = "MobCombatSettings.yml"
POWERS_FILE = "EliteMobPowers.yml"


@settings_file(COMBAT_FILE)
@attrs.define
class SpawnSettings:
    do_natural_elite_mob_spawning: bool = True
    """Hostile mobs that spawn near a player may become elites."""
    elite_mobs_spawn_percentage: float = setting(0.05, minimum=0, maximum=1)
    """The chance of that, before Hunter adds to it."""
    do_spawners_spawn_elite_mobs: bool = False
    """So may those of spawners, which then leave no coins or random items."""
    natural_elite_mobs_level_cap: int = setting(120, minimum=1)
    """The highest level of a natural elite."""
    use_scaled_combat_for_natural_elites: bool = True
    """They fight each player at that player's own level, unless distance has set theirs."""
    use_recommended_health_scaling: bool = True
    """Off asks for health of 6 a level, which is not played: it is counted as unsupported."""
    use_distance_based_natural_elite_levels: bool = False
    """In the worlds below, the level follows from the distance to the world's spawn."""
    distance_based_natural_elite_level_worlds: tuple[str, ...] = ()
    """Those worlds."""
    block_distance_between_level_increments: int = setting(100, minimum=1)
    """The blocks to a level."""

    def goes_by_distance(self, world: str) -> bool:
        listed = (name.strip().lower() for name in self.distance_based_natural_elite_level_worlds)
        return self.use_distance_based_natural_elite_levels and world.lower() in listed


def _files(names: str) -> tuple[str, ...]:
    return tuple(f"{name}.yml" for name in names.split())


@settings_file(POWERS_FILE)
@attrs.define
class PowerPools:
    defensive_powers: tuple[str, ...] = _files(
        "invulnerability_arrow invulnerability_fall_damage invulnerability_fire "
        "invulnerability_fireworks invulnerability_knockback shield_wall"
    )
    """A natural elite has one of these from level 10, and two from 50."""
    offensive_powers: tuple[str, ...] = _files(
        "arrow_fireworks arrow_rain attack_arrow attack_fire attack_fireball attack_freeze "
        "attack_gravity attack_lightning attack_poison attack_push attack_vacuum attack_wither "
        "fireworks_barrage lightning_bolts taze"
    )
    """One from level 20, and two from 60."""
    miscellaneous_powers: tuple[str, ...] = _files(
        "attack_blinding attack_confusing attack_weakness attack_web bonus_coins bonus_loot "
        "channel_healing corpse frost_walker ground_pound implosion invisibility moonwalk "
        "movement_speed taunt"
    )
    """One from level 30, and two from 70."""
    major_powers: Mapping[EntityName, tuple[str, ...]] = attrs.Factory(
        lambda: {
            "BLAZE": _files("tracking_fireball"),
            "SKELETON": _files("skeleton_pillar skeleton_tracking_arrow"),
            "ZOMBIE": _files("zombie_bloat zombie_friends zombie_necronomicon zombie_parents"),
        }
    )
    """By type of mob: one from level 40, and two from 80."""
    disabled_powers: Mapping[EntityName, tuple[str, ...]] = attrs.Factory(
        lambda: {
            "CREEPER": _files("invisibility"),
            "PHANTOM": _files("attack_lightning ground_pound"),
            "VEX": _files("ground_pound"),
        }
    )
    """Those that a type of mob never draws."""


@settings_file("ValidWorlds.yml")
@attrs.define
class ValidWorlds:
    valid_worlds: Mapping[str, bool] = attrs.Factory(dict)
    """By the world's name. Off, it has no natural elites. A world that is not listed has them."""


@settings_file("config.yml")
@attrs.define
class ConversionSettings:
    enable_high_compatibility_mode: bool = False
    """On, no mob from a spawner or an egg becomes an elite, whatever the other settings say."""
    use_randomized_scaling_for_elites: bool = False
    """A natural elite is from 0.8 to 1.2 times its type's size."""

"""The settings of the four skills that deal or take damage."""

from collections.abc import Mapping
from typing import Annotated

import attrs

from mobwright import Between, EntityName, MaterialName
from mobwright.plugins.gathering.settings.tables import Amount, Chance, Count, Level, bundled

ByMob = Mapping[EntityName, Amount]
ByHeight = Mapping[Count, Amount]
Ticks = Annotated[int, Between(0, 72_000)]


@attrs.frozen
class AcrobaticsSettings:
    roll: Chance = attrs.Factory(Chance)
    roll_absorbs: Amount = 7.0
    graceful_roll: Chance = attrs.Factory(lambda: Chance(0.2, 500))
    """Takes the place of the roll for one who sneaks."""
    graceful_roll_absorbs: Amount = 14.0
    dodge: Chance = attrs.Factory(lambda: Chance(0.025))
    dodge_factor: Annotated[float, Between(0, 1)] = 0.5
    """What a dodge leaves of a blow, though never less than `dodgeMinDamage`."""
    dodge_min_damage: Amount = 1.0
    dodge_xp_per_health: Amount = 2.0
    dodges_per_mob: Level = 6
    """One mob pays a player for no more dodges than this."""
    fall_xp: ByHeight = attrs.Factory(bundled("fall_xp", ByHeight))
    """By the height in blocks. A fall pays as the highest of these that it reaches."""


@attrs.frozen
class CombatSettings:
    xp_per_health: Amount = 0.5
    """What Swords and Archery pay for each point of health that a hit takes."""
    max_health_per_hit: Amount = 100.0
    """No more of one hit counts, since an elite may have millions."""
    multipliers: ByMob = attrs.Factory(bundled("combat_multipliers", ByMob))
    """Of that XP, by the victim. Any other has 1."""
    respawn_grace_ticks: Ticks = 100
    """For so long after a respawn, a player neither yields XP nor gains any by dodging."""
    bleed_every_ticks: Count = 40
    bleed_damage: Amount = 2.0
    max_bleed_pulses: Count = 10


@attrs.frozen
class SwordsSettings:
    counter_attack: Chance = attrs.Factory(lambda: Chance(0.05, 600))
    counter_factor: Amount = 0.5
    """The share of the blow that the attacker takes."""
    bleed: Chance = attrs.Factory(Chance)
    bleed_pulses: Count = 2
    deep_bleed_level: Level = 1000
    """From here on a bleed has `deepBleedPulses`."""
    deep_bleed_pulses: Count = 3


@attrs.frozen
class ArcherySettings:
    damage_per_level: Amount = 0.005
    """Added to each arrow, up to `damageMaxLevel`."""
    damage_max_level: Level = 1000
    daze: Chance = attrs.Factory(lambda: Chance(0.05))
    daze_ticks: Ticks = 60
    daze_players_only: bool = True


@attrs.frozen
class Call:
    amount: Count = 10
    pet: EntityName = "WOLF"


@attrs.frozen
class TamingSettings:
    xp_per_wolf_health: Amount = 1.0
    """For each point of health that one's wolf loses to an enemy."""
    wolf_health_per_mob: Amount = 100.0
    """One mob pays a player for no more of their wolves' health than this."""
    xp_for_taming: ByMob = attrs.Factory(bundled("taming_xp", ByMob))
    gore: Chance = attrs.Factory(Chance)
    gore_factor: Amount = 2.0
    gore_bleed_pulses: Count = 2
    calls: Mapping[MaterialName, Call] = attrs.Factory(
        bundled("pet_calls", Mapping[MaterialName, Call])
    )
    """What a sneaking player holds, and how many, to call each pet."""
    call_clearance: Annotated[float, Between(0, 128)] = 40.0
    """A call fails if a mob of that type is within so many blocks on each axis."""

"""A delivery is how an ability reaches its targets. This maps each family to its record."""

from collections.abc import Mapping

import attrs

from mobwright import Ability, AbilityTuning
from mobwright.plugins.advanced_combat.abilities.deliveries import (
    bolts,
    instants,
    minions,
    moves,
    zones,
)
from mobwright.plugins.advanced_combat.abilities.deliveries.delivery import Delivery


@attrs.frozen
class Family:
    plain: type[Delivery]
    patterns: Mapping[str, type[Delivery]] = attrs.Factory(dict)
    """The mechanics that replace the plain delivery. An ability has one at most."""

    @property
    def mechanics(self) -> frozenset[str]:
        records = (self.plain, *self.patterns.values())
        return frozenset(self.patterns).union(*(record.flags() for record in records))

    def pattern_of(self, ability: Ability) -> str | None:
        return next((name for name in ability.mechanics if name in self.patterns), None)


MOVES: Mapping[str, Family] = {
    "SAFE_DASH": Family(moves.Dash),
    "SAFE_BLINK": Family(moves.Blink),
    "BALLISTIC_LEAP": Family(moves.Leap),
    "MOUNTED_CHARGE": Family(moves.Charge),
    "ALLY_FLIGHT": Family(moves.Flight),
}
FAMILIES: Mapping[str, Family] = {
    "INSTANT": Family(
        instants.Instant, {"CHAINING_CAST": instants.Chain, "FOLLOW_CASTER_FIELD": instants.Whirl}
    ),
    "ZONE": Family(
        zones.Pulses,
        {
            "WIND_UP": zones.WindUp,
            "EXPANDING_PULSES": zones.Rings,
            "PROJECTILE_BOMBARDMENT": zones.Bombardment,
            "CLUSTER_PROJECTILE": zones.Cluster,
        },
    ),
    "PROJECTILE": Family(
        bolts.Bolts,
        {
            "PIERCING_CAST": bolts.Pierce,
            "CHAINING_CAST": bolts.Ricochet,
            "DELAYED_PAYLOAD": bolts.Payload,
        },
    ),
    "SUMMON": Family(minions.Summon),
    **MOVES,
}
DELIVERY_MECHANICS = frozenset[str]().union(*(family.mechanics for family in FAMILIES.values()))


def delivery_of(ability: Ability, tuning: AbilityTuning) -> Delivery:
    """`tuning` is the ability's own, unless a mechanic has changed it for one cast."""
    family = FAMILIES[ability.family]
    pattern = family.pattern_of(ability)
    return (family.patterns[pattern] if pattern else family.plain).of(ability, tuning)

from mobwright.model.abilities import (
    Ability,
    AbilityCard,
    AbilityCast,
    AbilityEffect,
    AbilitySlot,
    Application,
    Kit,
    Mechanic,
    Passive,
    Purpose,
    ResourceGauge,
    Trait,
    Tuning,
    Variant,
)
from mobwright.model.effects import Enlisted
from mobwright.model.entities import Loyalty
from mobwright.model.events import Healing, Push, StatusOffer
from mobwright.model.gear import attack_damage

__all__ = [
    "Ability",
    "AbilityCard",
    "AbilityCast",
    "AbilityEffect",
    "AbilitySlot",
    "Application",
    "Enlisted",
    "Healing",
    "Kit",
    "Loyalty",
    "Mechanic",
    "Passive",
    "Purpose",
    "Push",
    "ResourceGauge",
    "StatusOffer",
    "Trait",
    "Tuning",
    "Variant",
    "attack_damage",
]

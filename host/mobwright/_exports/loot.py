from mobwright._core import EnchantmentDraw
from mobwright.model.definitions.items import ItemType
from mobwright.model.definitions.loot import LootEntry, Sharing
from mobwright.model.difficulties import DifficultyScheme
from mobwright.model.enchantments import (
    EnchantmentKey,
    ItemEffectText,
    enchantment_id,
    enchantment_key,
)
from mobwright.model.gear import max_durability
from mobwright.model.odds import ClassOdds, FamilyOdds, Survey, XpTerms

__all__ = [
    "ClassOdds",
    "DifficultyScheme",
    "EnchantmentDraw",
    "EnchantmentKey",
    "FamilyOdds",
    "ItemEffectText",
    "ItemType",
    "LootEntry",
    "Sharing",
    "Survey",
    "XpTerms",
    "enchantment_id",
    "enchantment_key",
    "max_durability",
]

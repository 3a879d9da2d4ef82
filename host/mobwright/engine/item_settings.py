"""The folders `enchantments/` and `potionEffects/`, which hold one file for each."""

import functools
from collections.abc import Mapping
from importlib import resources
from typing import Annotated, Any, TypeVar

import attrs
from ruamel.yaml import YAML

from mobwright.model.config.settings import Parsed, setting, settings_file
from mobwright.model.items.enchantments import (
    enchantment_key,
    known_enchantment,
    known_potion_effect,
)
from mobwright.model.limits import MAX_LEVEL

_EnchantmentFile = Annotated[str, Parsed(lambda text: known_enchantment(text).lower())]
_PotionFile = Annotated[str, Parsed(lambda text: known_potion_effect(text).lower())]
_MAX_SECONDS = 10_000_000


@attrs.frozen
class Enchantment:
    is_enabled: bool = True
    """Off, no draw gives it. Hunter, Lightning and Soulbind also stop working."""
    is_enabled_for_procedurally_generated_items: bool = True
    """Off, only the item files that name it have it: no generated item and no class profile."""
    max_level_v2: int = setting(1, minimum=0, maximum=MAX_LEVEL)
    """Its highest level on a generated item. It limits no item file and no class profile."""

    @property
    def is_drawn(self) -> bool:
        return self.is_enabled and self.is_enabled_for_procedurally_generated_items


@attrs.frozen
class Hunter(Enchantment):
    hunter_spawn_bonus: float = setting(0.05, minimum=0, maximum=1)
    """What each level on worn armour adds to the chance that a nearby spawn is an elite."""


@attrs.frozen
class Lightning(Enchantment):
    minimum_cooldown_seconds: float = setting(120.0, minimum=0, maximum=_MAX_SECONDS)
    """A player's wait between two bolts."""


@attrs.frozen
class PotionEffect:
    on_hit_duration: int = setting(30, minimum=0, maximum=_MAX_SECONDS)
    """How many seconds it lasts when an item gives it on a hit."""


E = TypeVar("E", bound=Enchantment)


@functools.cache
def _figures() -> dict[str, Any]:
    text = (resources.files("mobwright.model") / "data/item_figures.yml").read_bytes()
    return dict(YAML(typ="safe").load(text))


@functools.cache
def _enchantments() -> Mapping[str, Enchantment]:
    kinds = {"hunter": Hunter, "lightning": Lightning}
    return {
        name: kinds.get(name, Enchantment)(
            name not in _figures()["disabled"], name not in _figures()["never_generated"], cap
        )
        for name, cap in _figures()["highest_levels"].items()
    }


@functools.cache
def _potion_effects() -> Mapping[str, PotionEffect]:
    by_seconds = _figures()["on_hit_seconds"].items()
    return dict(sorted((name, PotionEffect(it)) for it, names in by_seconds for name in names))


@settings_file("enchantments/")
@attrs.define
class EnchantmentSettings:
    files: Mapping[_EnchantmentFile, Enchantment] = attrs.Factory(lambda: dict(_enchantments()))

    def of(self, enchantment: str) -> Enchantment:
        return self.files.get(enchantment_key(enchantment).lower()) or Enchantment()

    def special(self, kind: type[E]) -> E:
        """An enchantment that has keys of its own."""
        found = self.files[kind.__name__.lower()]
        assert isinstance(found, kind)
        return found


@settings_file("potionEffects/")
@attrs.define
class PotionSettings:
    files: Mapping[_PotionFile, PotionEffect] = attrs.Factory(lambda: dict(_potion_effects()))

    def on_hit_seconds(self, effect: str) -> int:
        return (self.files.get(effect.lower()) or PotionEffect()).on_hit_duration

"""The names that Minecraft knows, as Bukkit spells them, and the retired ones in old content."""

import functools
import json
from collections.abc import Iterable, Mapping
from importlib import resources
from typing import Any

import attrs

from mobwright.model.config.diagnostics import suggestion

_OLD_MATERIALS = {"CHAIN": "IRON_CHAIN", "CHAIN_BLOCK": "IRON_CHAIN", "GRASS": "SHORT_GRASS"}
_OLD_MATERIAL_PREFIXES = {"GOLDEN_": "GOLD_", "CHAINMAIL_": "CHAIN_"}
_OLD_ENTITY_TYPES = {
    "PIG_ZOMBIE": "ZOMBIFIED_PIGLIN",
    "MUSHROOM_COW": "MOOSHROOM",
    "SNOWMAN": "SNOW_GOLEM",
    "ENDER_CRYSTAL": "END_CRYSTAL",
    "FIREWORK": "FIREWORK_ROCKET",
    "PRIMED_TNT": "TNT",
    "LIGHTNING": "LIGHTNING_BOLT",
    "POTION": "SPLASH_POTION",
    "DROPPED_ITEM": "ITEM",
}
_OLD_EFFECTS = {
    "CONFUSION": "NAUSEA",
    "DAMAGE_RESISTANCE": "RESISTANCE",
    "FAST_DIGGING": "HASTE",
    "HARM": "INSTANT_DAMAGE",
    "HEAL": "INSTANT_HEALTH",
    "INCREASE_DAMAGE": "STRENGTH",
    "JUMP": "JUMP_BOOST",
    "SLOW": "SLOWNESS",
    "SLOW_DIGGING": "MINING_FATIGUE",
}
_OLD_ENCHANTMENTS = {
    "ARROW_DAMAGE": "POWER",
    "ARROW_FIRE": "FLAME",
    "ARROW_INFINITE": "INFINITY",
    "ARROW_KNOCKBACK": "PUNCH",
    "CURSE_OF_BINDING": "BINDING_CURSE",
    "CURSE_OF_VANISHING": "VANISHING_CURSE",
    "DAMAGE_ALL": "SHARPNESS",
    "DAMAGE_ARTHROPODS": "BANE_OF_ARTHROPODS",
    "DAMAGE_UNDEAD": "SMITE",
    "DIG_SPEED": "EFFICIENCY",
    "DURABILITY": "UNBREAKING",
    "LOOT_BONUS_BLOCKS": "FORTUNE",
    "LOOT_BONUS_MOBS": "LOOTING",
    "LUCK": "LUCK_OF_THE_SEA",
    "OXYGEN": "RESPIRATION",
    "PROTECTION_ENVIRONMENTAL": "PROTECTION",
    "PROTECTION_EXPLOSIONS": "BLAST_PROTECTION",
    "PROTECTION_FALL": "FEATHER_FALLING",
    "PROTECTION_FIRE": "FIRE_PROTECTION",
    "PROTECTION_PROJECTILE": "PROJECTILE_PROTECTION",
    "SWEEPING": "SWEEPING_EDGE",
    "WATER_AFFINITY": "AQUA_AFFINITY",
    "WATER_WORKER": "AQUA_AFFINITY",
}
_OLD_PARTICLES = {
    "BLOCK_CRACK": "BLOCK",
    "BLOCK_DUST": "BLOCK",
    "CRIT_MAGIC": "ENCHANTED_HIT",
    "DRIP_LAVA": "DRIPPING_WATER",
    "DRIP_WATER": "DRIPPING_WATER",
    "ENCHANTMENT_TABLE": "ENCHANT",
    "EXPLOSION_HUGE": "EXPLOSION",
    "EXPLOSION_LARGE": "EXPLOSION",
    "EXPLOSION_NORMAL": "EXPLOSION",
    "FIREWORKS_SPARK": "FIREWORK",
    "ITEM_CRACK": "ITEM",
    "MOB_APPEARANCE": "ELDER_GUARDIAN",
    "REDSTONE": "DUST",
    "SLIME": "ITEM_SLIME",
    "SMOKE_LARGE": "LARGE_SMOKE",
    "SMOKE_NORMAL": "SMOKE",
    "SNOWBALL": "SNOWFLAKE",
    "SNOW_SHOVEL": "ITEM_SNOWBALL",
    "SPELL": "WITCH",
    "SPELL_INSTANT": "INSTANT_EFFECT",
    "SPELL_MOB": "WITCH",
    "SPELL_MOB_AMBIENT": "ENTITY_EFFECT",
    "SPELL_WITCH": "WITCH",
    "SUSPENDED": "UNDERWATER",
    "SUSPENDED_DEPTH": "UNDERWATER",
    "TOTEM": "TOTEM_OF_UNDYING",
    "TOWN_AURA": "MYCELIUM",
    "VILLAGER_ANGRY": "ANGRY_VILLAGER",
    "VILLAGER_HAPPY": "HAPPY_VILLAGER",
    "WATER_BUBBLE": "UNDERWATER",
    "WATER_DROP": "RAIN",
    "WATER_SPLASH": "SPLASH",
    "WATER_WAKE": "FISHING",
}


@attrs.frozen
class Names:
    """One kind of name. `retired` maps each old name to the current one."""

    current: frozenset[str]
    retired: Mapping[str, str]

    def find(self, written: str) -> str | None:
        """The current name for `written`, in any case and with or without `minecraft:`."""
        name = written.strip().upper().removeprefix("MINECRAFT:")
        return name if name in self.current else self.retired.get(name)

    def exact(self, written: str, kind: str) -> str:
        """As `find`, but an unknown name is a `ValueError` with the nearest spelling."""
        name = self.find(written)
        if name is None:
            raise ValueError(f"is not {kind}{suggestion(written, self.current)}")
        return name


@functools.cache
def _tables() -> dict[str, Any]:
    file = resources.files("mobwright.model") / "data/minecraft_names.json"
    return dict(json.loads(file.read_bytes()))


def _upper(names: Iterable[str]) -> frozenset[str]:
    return frozenset(name.upper() for name in names)


@functools.cache
def blocks() -> Mapping[str, float]:
    """Each with its blast resistance."""
    return {name.upper(): resistance for name, resistance in _tables()["blocks"].items()}


@functools.cache
def items() -> frozenset[str]:
    return _upper(_tables()["items"]) - {"AIR"}


@functools.cache
def materials() -> Names:
    current = items() | blocks().keys()
    renamed = {
        old + name.removeprefix(new): name
        for new, old in _OLD_MATERIAL_PREFIXES.items()
        for name in current
        if name.startswith(new)
    }
    return Names(frozenset(current), renamed | _OLD_MATERIALS)


@functools.cache
def entity_types() -> Names:
    return Names(_upper(_tables()["entities"]), _OLD_ENTITY_TYPES)


@functools.cache
def potion_effects() -> Names:
    return Names(_upper(_tables()["effects"]), _OLD_EFFECTS)


@functools.cache
def enchantments() -> Names:
    return Names(_upper(_tables()["enchantments"]), _OLD_ENCHANTMENTS)


@functools.cache
def particles() -> Names:
    return Names(_upper(_tables()["particles"]), _OLD_PARTICLES)


@functools.cache
def _sound_keys() -> Mapping[str, str]:
    return {key.replace(".", "_"): key for key in _tables()["sounds"]}


def sound_key(written: str) -> str:
    """The key of a sound, such as `block.anvil.land`. A resource pack's own stays as written."""
    return _sound_keys().get(written.lower().removeprefix("minecraft:").replace(".", "_"), written)

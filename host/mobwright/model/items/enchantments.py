"""The enchantments that are not Minecraft's own, and how settings name any enchantment."""

from typing import Annotated

from mobwright.model.config.diagnostics import suggestion
from mobwright.model.config.settings import Parsed
from mobwright.model.items.items import ItemEffect
from mobwright.model.world import names

MAGIC_NAMESPACE = "freeminecraftmodels:"
MAX_AMPLIFIER = 255

_PLAYED = ("critical_strikes", "loud_strikes", "lightning", "hunter")
_NOT_PLAYED = (
    "drilling ice_breaker summon_wolf summon_merchant flamethrower earthquake plasma_boots "
    "grappling_hook meteor_shower repair unbind lucky_source enchanted_source"
)
ELITE = {name: f"elitemobs:{name}" for name in (*_PLAYED, *_NOT_PLAYED.split())}
MAGIC = {name: MAGIC_NAMESPACE + name for name in ("multicast", "blast_radius", "ignition")}
INERT = frozenset(ELITE[name] for name in _NOT_PLAYED.split())
"""They load and stay on their items, but do nothing."""
UNPLAYED = INERT | {
    *("AQUA_AFFINITY", "BINDING_CURSE", "BREACH", "DEPTH_STRIDER", "EFFICIENCY", "FROST_WALKER"),
    *("LOOTING", "LOYALTY", "LUCK_OF_THE_SEA", "MENDING", "RESPIRATION", "SOUL_SPEED"),
    *("SWIFT_SNEAK", "VANISHING_CURSE"),
}
"""Those, and Minecraft's own that need what the engine lacks, such as water or a mob's drops."""

_CUSTOM = {name.upper(): it for name, it in (ELITE | MAGIC).items()}
_CUSTOM["SOULBIND"] = "elitemobs:soulbind"


def enchantment_id(key: str) -> str:
    """An enchantment's name on an `Item`: `MULTICAST` is `freeminecraftmodels:multicast`."""
    return _CUSTOM.get(key, key)


def enchantment_key(name: str) -> str:
    """The reverse of `enchantment_id`: in upper case, and with no namespace."""
    return name.rpartition(":")[2].upper()


def known_enchantment(written: str) -> str:
    """Its key. An unknown name is a `ValueError` with the nearest spelling."""
    native = names.enchantments()
    key = native.find(written) or enchantment_key(written.strip())
    if key not in native.current and key not in _CUSTOM:
        raise ValueError(f"is not an enchantment{suggestion(key, native.current.union(_CUSTOM))}")
    return key


def known_potion_effect(written: str) -> str:
    return names.potion_effects().exact(written, "a potion effect")


def _item_effect(written: str) -> ItemEffect:
    match [part.strip().upper() for part in written.split(",")]:
        case [effect, amplifier, "SELF" | "TARGET" as who, "ONHIT" | "CONTINUOUS" as when]:
            if not amplifier.isdecimal() or float(amplifier) > MAX_AMPLIFIER:
                raise ValueError(f"needs an amplifier from 0 to {MAX_AMPLIFIER}")
            name = known_potion_effect(effect)
            return ItemEffect(name, int(amplifier), who == "TARGET", when == "ONHIT")
    raise ValueError("is not 'EFFECT,amplifier,SELF or TARGET,ONHIT or CONTINUOUS'")


EnchantmentKey = Annotated[str, Parsed(known_enchantment)]
"""For a setting: any enchantment, as `SHARPNESS` or `CRITICAL_STRIKES`."""
ItemEffectText = Annotated[ItemEffect, Parsed(_item_effect)]
"""For a setting: an item's potion effect, as `STRENGTH,0,SELF,ONHIT`."""

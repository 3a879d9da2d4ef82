"""The equipment of mobs and players."""

import enum
from typing import Annotated

import attrs

from mobwright.model.items import gear
from mobwright.model.items.items import Item, Slot
from mobwright.model.world.entities import Living, Mob, Player
from mobwright.scripting.actions.changes import AIRS
from mobwright.scripting.lua.api.living import living
from mobwright.scripting.lua.arguments import Enchantment, Material, one_of
from mobwright.scripting.lua.calls import Call
from mobwright.scripting.lua.wire import ScriptError

_MOST_WEAR = 64
_HIGHEST_ENCHANTMENT_LEVEL = 255


class EquipmentSlot(enum.Enum):
    """Bukkit's names for the slots."""

    HEAD = Slot.HELMET
    CHEST = Slot.CHESTPLATE
    LEGS = Slot.LEGGINGS
    FEET = Slot.BOOTS
    HAND = Slot.MAIN_HAND
    OFF_HAND = Slot.OFF_HAND


SlotName = Annotated[str, one_of("equipment slot", EquipmentSlot.__members__)]


@attrs.frozen
class EnchantmentSpec:
    type: Enchantment
    level: int = 1


@attrs.frozen
class EquipmentOptions:
    unbreakable: bool = False
    enchantments: list[EnchantmentSpec] = attrs.Factory(list)


@living.action
def set_equipment(
    call: Call, entity: Living, slot: SlotName, material: Material, options: EquipmentOptions
) -> None:
    """Fills a mob's `HEAD`, `CHEST`, `LEGS`, `FEET`, `HAND` or `OFF_HAND`. `AIR` empties it."""
    if not isinstance(entity, Mob):
        call.unsupported("set_equipment")
        return
    enchantments = {
        each.type: min(each.level, _HIGHEST_ENCHANTMENT_LEVEL)
        for each in options.enchantments
        if each.level > 0
    }
    item = Item(material, enchantments=enchantments, unbreakable=options.unbreakable)
    call.game.items.equip(entity, EquipmentSlot[slot].value, None if material in AIRS else item)


@living.action
def damage_equipment(call: Call, entity: Living, slot: EquipmentSlot, amount: int) -> int:
    """Takes 1 to 64 durability from a player's item, and returns how much it took."""
    if not 1 <= amount <= _MOST_WEAR:
        raise ScriptError(f"damage_equipment: the amount must be from 1 to {_MOST_WEAR}")
    item = entity.equipment[slot.value]
    if not (entity.alive and item and gear.wears_out(item)):
        return 0
    if not isinstance(entity, Player):
        call.unsupported("damage_equipment")
        return 0
    wear = 1 if item.worn_out else amount
    call.game.items.wear(entity, slot.value, wear)
    return wear

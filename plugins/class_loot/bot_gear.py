"""Typical gear for bots: the enchantments of a miniboss's class loot."""

import attrs

from mobwright import ClassForm, Item, Slot, hookimpl, weapon_skill_of
from mobwright.plugins.class_loot.families import Family
from mobwright.plugins.class_loot.forge import Forge
from mobwright.plugins.class_loot.grades import Grade, Rank, Tier
from mobwright.plugins.class_loot.settings import ClassLootSettings, Role

_ARMOR = {
    Slot.HELMET: "HELMETS",
    Slot.CHESTPLATE: "CHESTPLATES",
    Slot.LEGGINGS: "LEGGINGS",
    Slot.BOOTS: "BOOTS",
}


class BotGear:
    def __init__(self, settings: ClassLootSettings, forge: Forge) -> None:
        self._settings = settings
        self._forge = forge

    @hookimpl
    def enchant_bot_item(
        self, item: Item, slot: Slot, form: ClassForm | None, difficulty: str
    ) -> Item:
        family = self._family(item, slot, form)
        if family is None:
            return item
        drawn, effects = self._forge.draw(Grade(Tier(difficulty.upper()), Rank.MINIBOSS), family)
        return attrs.evolve(item, enchantments=drawn, effects=effects)

    def _family(self, item: Item, slot: Slot, form: ClassForm | None) -> Family | None:
        if slot in _ARMOR:
            is_tank = form and self._settings.selection.preference(form).armor is Role.TANK
            return Family(f"{Role.TANK if is_tank else Role.DPS}_{_ARMOR[slot]}")
        if item.material == "SHIELD":
            return Family.SHIELDS
        skill = weapon_skill_of(item)
        return Family(skill.value) if skill else None

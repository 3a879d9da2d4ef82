"""The wear of plain gear, by Minecraft's rules. Elite gear never wears from use."""

import math

from mobwright.engine.base.context import Part
from mobwright.model.items import gear
from mobwright.model.items.items import Item, Slot
from mobwright.model.protocol.effects import ItemWorn
from mobwright.model.rules.skills import split_material
from mobwright.model.world.entities import Player

_POINTS_A_HIT = {
    **dict.fromkeys(("SWORD", "TRIDENT", "MACE", "SPEAR"), 1),
    **dict.fromkeys(("AXE", "PICKAXE", "SHOVEL", "HOE"), 2),
}
ARMOR_SLOTS = (Slot.HELMET, Slot.CHESTPLATE, Slot.LEGGINGS, Slot.BOOTS)
_DAMAGE_A_POINT = 4
_ARMOR_LEAST_CHANCE = 0.6


class Wear(Part):
    def of_weapon(self, player: Player) -> None:
        """For a melee hit on a plain mob."""
        weapon = player.equipment.main_hand
        if weapon and _wears(weapon):
            points = _POINTS_A_HIT.get(split_material(weapon.material)[1], 0)
            self._take(player, Slot.MAIN_HAND, points, unbreaking_chance(weapon))

    def of_armor(self, player: Player, damage: float) -> None:
        for slot in ARMOR_SLOTS if damage > 0 else ():
            piece = player.equipment[slot]
            if piece and _wears(piece) and gear.armor_points(piece):
                points = min(
                    max(1, math.floor(damage / _DAMAGE_A_POINT)), gear.max_durability(piece)
                )
                chance = _ARMOR_LEAST_CHANCE + (1 - _ARMOR_LEAST_CHANCE) * unbreaking_chance(piece)
                self._take(player, slot, points, chance)

    def _take(self, player: Player, slot: Slot, points: int, chance: float) -> None:
        random = self._clock.random("wear of plain gear")
        if lost := sum(random.chance(chance) for _ in range(points)):
            self._emit(ItemWorn(player.id, slot, lost))


def unbreaking_chance(item: Item | None) -> float:
    """That Unbreaking lets it wear."""
    return 1 / (max(item.enchantment("UNBREAKING"), 0) + 1) if item else 1.0


def _wears(item: Item) -> bool:
    return item.level is None and gear.wears_out(item)

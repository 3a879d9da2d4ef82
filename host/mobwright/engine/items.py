"""Making custom items and handing them over."""

from typing import TYPE_CHECKING

import attrs

from mobwright._core import draw_enchantments
from mobwright.model import gear
from mobwright.model.definitions.items import ItemDefinition, Scalability
from mobwright.model.effects import EquipmentSet, ItemGranted, ItemWorn
from mobwright.model.entities import Mob, Player
from mobwright.model.geometry import Location
from mobwright.model.items import Item, Slot

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_ENCHANTMENT_BUDGET = 0.5


class Items:
    def __init__(self, engine: "Engine") -> None:
        self._engine = engine

    def create(self, definition: ItemDefinition, level: int) -> Item:
        own_level = definition.level or gear.weapon_level(Item(definition.material))
        enchantments = dict(definition.enchantments)
        if definition.scalability is Scalability.FIXED:
            level = own_level
        else:
            enchantments |= self._drawn(enchantments)
            if definition.scalability is Scalability.LIMITED:
                level = min(level, own_level)
        return Item(
            definition.material,
            level=level,
            enchantments={name: rank for name, rank in enchantments.items() if rank},
            effects=definition.potion_effects,
            name=definition.name,
            lore=definition.lore,
            file=definition.id,
            weapon_type=definition.weapon_type,
        )

    def _drawn(self, written: dict[str, int]) -> dict[str, int]:
        """Minecraft's own enchantments are drawn; those with a namespace stay as written."""
        native = {name: rank for name, rank in written.items() if ":" not in name}
        random = self._engine.clock.random("enchantments")
        kept = draw_enchantments(random, list(native.values()), _ENCHANTMENT_BUDGET)
        return dict(zip(native, kept, strict=True))

    def grant(self, player: Player, item: Item, at: Location | None = None) -> None:
        definition = self._engine.content.items.get(item.file or "")
        if definition and definition.soulbound:
            item = attrs.evolve(item, owner=player.id)
        granted = ItemGranted(player.id, item, at)
        self._engine.emit(granted)
        self._engine.profiles.note_grant(granted)

    def equip(self, mob: Mob, slot: Slot, item: Item | None) -> None:
        if mob.alive:
            mob.equipment = mob.equipment.with_item(slot, item)
            self._engine.emit(EquipmentSet(mob.id, mob.equipment))

    def wear(self, player: Player, slot: Slot, durability: int) -> None:
        self._engine.emit(ItemWorn(player.id, slot, durability))

from typing import Protocol

from mobwright.model.definitions.items import ItemDefinition
from mobwright.model.entities import Mob, Player
from mobwright.model.geometry import Location
from mobwright.model.items import Item, Slot


class Items(Protocol):
    def create(self, definition: ItemDefinition, level: int) -> Item:
        """One copy of a custom item, with the level and enchantments that its scalability gives."""

    def grant(self, player: Player, item: Item, at: Location | None = None) -> None:
        """Drops it `at` a place for that player, or else puts it into their inventory.

        It is bound to them, unless its file says otherwise.
        """

    def equip(self, mob: Mob, slot: Slot, item: Item | None) -> None: ...

    def wear(self, player: Player, slot: Slot, durability: int) -> None:
        """Asks the driver, which owns inventories, to take this much durability."""

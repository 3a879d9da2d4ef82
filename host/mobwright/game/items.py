from typing import Protocol

from mobwright.model.definitions.items import ItemDefinition
from mobwright.model.entities import Elite, Mob, Player
from mobwright.model.geometry import Location
from mobwright.model.items import Item, Slot


class Items(Protocol):
    def create(self, definition: ItemDefinition, level: int) -> Item:
        """One copy of a custom item, with the level and enchantments that its scalability gives."""

    def grant(self, player: Player, item: Item, at: Location | None = None) -> None:
        """Drops it `at` a place for that player, or else puts it into their inventory.

        An elite item is bound to them, unless its file says otherwise.
        """

    def roll_extra_loot(self, elite: Elite, times: int = 1) -> None:
        """Repeats its roll for coins and a random item, for all who dealt a tenth of its health."""

    def pay_bonus_coins(self, elite: Elite, multiplier: float) -> None:
        """Coins as for its level times `multiplier`, for all who dealt more than a tenth."""

    def coins(self, player: Player) -> int:
        """Their balance."""

    def pay_coins(self, player: Player, amount: int) -> int:
        """Returns what they got once plugins had adjusted it."""

    def charge_coins(self, player: Player, amount: int) -> bool:
        """Takes all of it, or nothing if they have too few."""

    def refund_coins(self, player: Player, amount: int) -> None:
        """Gives back exactly so many: no plugin adjusts it."""

    def equip(self, mob: Mob, slot: Slot, item: Item | None) -> None: ...

    def wear(self, player: Player, slot: Slot, durability: int) -> None:
        """Asks the driver, which owns inventories, to take this much durability."""

from collections.abc import Sequence
from typing import Protocol

from mobwright._core import RandomStream
from mobwright.model.definitions.items import ItemDefinition
from mobwright.model.items.items import Item, Slot
from mobwright.model.rules.events import Kill
from mobwright.model.world.entities import Elite, Mob, Player
from mobwright.model.world.geometry import Location


class Items(Protocol):
    """Making items, paying out loot and coins, and changing what is worn."""

    def create(self, definition: ItemDefinition, level: int) -> Item:
        """Makes a custom item, with the level and enchantments that its `scalability` gives."""

    def is_available(self, definition: ItemDefinition) -> bool:
        """False for a magic item that nothing provides, or that the settings have turned off."""

    def is_drawn(self, enchantment: str) -> bool:
        """Whether the settings in `enchantments/` let random items get this enchantment."""

    def hunter_bonus(self, player: Player) -> float:
        """What their Hunter armour adds to the chance that a nearby spawn is an elite."""

    def contributors(self, kill: Kill) -> Sequence[Player]:
        """The payable players who dealt a tenth of the elite's health, in order of first hit."""

    def audience(self, kill: Kill, player: Player) -> Sequence[Player]:
        """The contributors who would vote on this player's shared drop, or just the player."""

    def drop_level(self, elite: Elite, player: Player, random: RandomStream) -> int:
        """Draws a level for a drop, from two below the player's reward level to one above."""

    def grant(self, player: Player, item: Item, at: Location | None = None) -> None:
        """Gives the player an item: on the ground `at` a place, or else in their inventory.

        An elite item is soulbound to them, unless its file says otherwise.
        """

    def roll_extra_loot(self, elite: Elite, times: int = 1) -> None:
        """Rolls its coins and random item again, for all who dealt a tenth of its health."""

    def pay_bonus_coins(self, elite: Elite, multiplier: float) -> None:
        """Pays the elite's level times `multiplier` to all who dealt over a tenth of its health."""

    def coins(self, player: Player) -> int:
        """The player's balance."""

    def pay_coins(self, player: Player, amount: int) -> int:
        """Pays coins, and returns how many the player got after plugins adjusted the amount."""

    def charge_coins(self, player: Player, amount: int) -> bool:
        """Takes the whole amount and returns True, or takes nothing if they have too few."""

    def refund_coins(self, player: Player, amount: int) -> None:
        """Gives back exactly this many coins. No plugin adjusts the amount."""

    def equip(self, mob: Mob, slot: Slot, item: Item | None) -> None: ...

    def wear(self, player: Player, slot: Slot, durability: int) -> None:
        """Asks the driver, which owns inventories, to take this much durability from an item."""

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
        """One copy of a custom item, with the level and enchantments that its scalability gives."""

    def is_available(self, definition: ItemDefinition) -> bool:
        """False for a magic item that nothing provides, or that the settings have turned off."""

    def is_drawn(self, enchantment: str) -> bool:
        """Whether `enchantments/` lets a random draw give it."""

    def hunter_bonus(self, player: Player) -> float:
        """What their Hunter armour adds to the chance that a nearby spawn is an elite."""

    def contributors(self, kill: Kill) -> Sequence[Player]:
        """Those who may be paid and dealt a tenth of its health, in the order of first hits."""

    def audience(self, kill: Kill, player: Player) -> Sequence[Player]:
        """The contributors who would vote on a shared drop of this player; else they alone."""

    def drop_level(self, elite: Elite, player: Player, random: RandomStream) -> int:
        """Draws a level for their item, from two below their reward level to one above."""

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

"""What a player in a test does besides fighting."""

import abc
from collections.abc import Iterable

from mobwright.arena.server import interactions
from mobwright.arena.server.interactions import break_block
from mobwright.game import Game
from mobwright.model.items.items import Item
from mobwright.model.protocol.inputs import Input
from mobwright.model.world.entities import Player
from mobwright.model.world.geometry import Location


class Interactions(abc.ABC):
    player: Player
    _game: Game

    @abc.abstractmethod
    def _work(self, sent: list[Input]) -> list[Item]: ...

    def mine(self, material: str = "STONE", at: Location | None = None) -> list[Item]:
        """Breaks a block with the pickaxe that they hold, or else with a diamond one."""
        return self._work(break_block(self._game, self.player, material, at, "PICKAXE"))

    def dig(self, material: str = "DIRT", at: Location | None = None) -> list[Item]:
        return self._work(break_block(self._game, self.player, material, at, "SHOVEL"))

    def chop(self, material: str = "OAK_LOG", at: Location | None = None) -> list[Item]:
        return self._work(break_block(self._game, self.player, material, at, "AXE"))

    def harvest(
        self,
        material: str = "WHEAT",
        at: Location | None = None,
        *,
        age: int | None = None,
        stacked: int = 0,
    ) -> list[Item]:
        """Breaks any block with whatever they hold. A crop is ripe unless it has an `age`."""
        return self._work(
            break_block(self._game, self.player, material, at, age=age, stacked=stacked)
        )

    def place(self, material: str, at: Location | None = None) -> list[Item]:
        return self._work(interactions.place(self.player, material, at))

    def fish(self, material: str = "COD") -> list[Item]:
        return self._work(interactions.fish(self.player, material))

    def fall(self, blocks: float, *, sneaking: bool = False) -> list[Item]:
        return self._work(interactions.fall(self.player, blocks, sneaking=sneaking))

    def repair(
        self, item: Item | None = None, inventory: Iterable[Item] = interactions.SUPPLIES
    ) -> list[Item]:
        """Clicks an anvil with `item`, or with what they hold. The result is in their hand."""
        return self._work(interactions.repair(self.player, item, inventory))

    def call_pet(self, bait: Item | None = None) -> list[Item]:
        """Sneaks and clicks the ground with `bait`, or with what they hold."""
        return self._work(interactions.call_pet(self.player, bait))

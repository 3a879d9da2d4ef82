"""A broken block's own drops, for a server that has no rules for them."""

import attrs

from mobwright.engine.world.block_drops import drops_of
from mobwright.game import Game
from mobwright.hookspecs import hookimpl
from mobwright.model.protocol.interactions import BlockBroken
from mobwright.model.rules.gathering import BlockBreak


class BlockDrops:
    def __init__(self, game: Game) -> None:
        self.is_on = False
        self._game = game

    def filled_in(self, broken: BlockBroken) -> BlockBroken:
        if not self.is_on:
            return broken
        random = self._game.clock.random("block drops")
        return attrs.evolve(
            broken, drops=drops_of(broken.material, broken.tool, random, age=broken.age)
        )

    @hookimpl
    def after_block_break(self, block: BlockBreak) -> None:
        for item in block.drops if self.is_on else ():
            self._game.items.grant(block.player, item)

"""The rules that only a live server needs. They are plugins, though nobody can turn them off."""

from collections.abc import Collection

from mobwright.bridge.messages import WorldLoaded
from mobwright.bridge.plugins.bars import BossBars
from mobwright.bridge.plugins.drops import BlockDrops
from mobwright.bridge.plugins.hall import GuildHall
from mobwright.bridge.plugins.regions import RegionalBosses
from mobwright.bridge.plugins.respawns import Respawns
from mobwright.bridge.plugins.timings import Timings
from mobwright.bridge.plugins.wildlife import Wildlife
from mobwright.game import Game
from mobwright.model.protocol.inputs import Input


class Live:
    """One plugin, so that its parts are blamed and timed under one name."""

    def __init__(self, game: Game) -> None:
        self.inputs_due: list[Input] = []
        """For the next tick, as if the server had sent them."""
        self.drops = BlockDrops(game)
        self.timings = Timings(game)
        self.hall = GuildHall(game, self.inputs_due.append)
        self._regions = RegionalBosses(game)
        self._respawns = Respawns(game, self.inputs_due.append)
        self._wildlife = Wildlife(game, self.inputs_due.append)
        self.parts = (
            self.hall,
            self._regions,
            self.drops,
            self.timings,
            self._wildlife,
            BossBars(game),
        )

    def adapt_to(self, capabilities: Collection[str]) -> None:
        self.drops.is_on = "block_drops" not in capabilities
        self._respawns.is_on = "death_screen" not in capabilities

    def add_world(self, loaded: WorldLoaded) -> None:
        self.hall.add_destination(loaded.world, loaded.spawn)
        self._regions.add_world(loaded.world)
        if loaded.wild:
            self._wildlife.worlds.setdefault(loaded.world, {})

"""Respawns dead players, for a server that shows no death screen."""

from collections.abc import Callable

from mobwright.bridge.plugins.hall import plan
from mobwright.game import Game
from mobwright.model.protocol.cosmetics import Title
from mobwright.model.protocol.inputs import Input, Respawned

_LOOK_TICKS = 5


class Respawns:
    """Players in a match are left alone, since the match revives them."""

    def __init__(self, game: Game, send: Callable[[Input], object]) -> None:
        self.is_on = False
        self._game = game
        self._send = send
        game.clock.every(_LOOK_TICKS, self._look)

    def _look(self) -> None:
        for player in self._game.world.players() if self.is_on else ():
            if player.dead and not self._game.matches.of(player):
                self._game.display.show(Title(player.id, "&cYou died", "&7You keep your items."))
                self._send(Respawned(player.id, plan().hall.spawn))

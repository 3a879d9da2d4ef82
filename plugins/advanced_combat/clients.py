"""What the server has said of each player's game client."""

import attrs

from mobwright import ClientDescribed, Player, hookimpl


class Clients:
    def __init__(self) -> None:
        self._described: dict[str, ClientDescribed] = {}

    def of(self, player: Player) -> ClientDescribed:
        return self._described.get(player.id) or ClientDescribed(player.id)

    def describe(self, client: ClientDescribed) -> None:
        self._described[client.player] = client

    def hold(self, player: Player, key: int) -> None:
        self.describe(attrs.evolve(self.of(player), held_key=key))

    @hookimpl
    def after_player_leave(self, player: Player) -> None:
        self._described.pop(player.id, None)

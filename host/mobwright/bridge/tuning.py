"""Keeps each client's speed and reach in step with the rules."""

from collections.abc import Iterator

from mobwright.bridge.messages import PlayerTuned
from mobwright.game import Game
from mobwright.model.items.gear import attack_speed
from mobwright.model.items.items import Item
from mobwright.model.world.entities import Player


class Tuning:
    def __init__(self) -> None:
        self._told: dict[Player, tuple[object, ...]] = {}

    def changes(self, game: Game) -> Iterator[PlayerTuned]:
        told, self._told = self._told, {}
        for it in game.world.players():
            held = it.gear.main_hand
            now = self._told[it] = (
                *(it.speed, it.extra_reach, it.absorption, it.attack_speed_factor),
                attack_speed(held),
            )
            if now != told.get(it):
                plain = attack_speed(held and Item(held.material))
                extra = attack_speed(held) * it.attack_speed_factor - plain
                yield PlayerTuned(it.id, it.speed, it.extra_reach, extra, it.absorption)

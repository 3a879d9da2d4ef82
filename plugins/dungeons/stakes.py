"""The items of open votes, and those that wait for their winners. Both outlast a restart.

An item is in one place at any time, and each move is part of a single save.
"""

from collections.abc import Mapping, Sequence

import attrs

from mobwright import Game, Item, Player, RefusedError, hookimpl, stored


@attrs.frozen
class Stake:
    item: Item
    eligible: tuple[str, ...]
    """The ids of those who could win it when it dropped."""
    needing: tuple[str, ...] = ()


@stored("votes")
@attrs.frozen
class OpenStakes:
    stakes: Mapping[int, Stake] = attrs.Factory(dict)


@stored("winnings")
@attrs.frozen
class Winnings:
    """Server data, with one record for each player, named by their id."""

    items: tuple[Item, ...] = ()


class Stakes:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._last_number = 0

    def __getitem__(self, number: int) -> Stake:
        return self._all()[number]

    def add(self, stake: Stake) -> int | None:
        """Returns its number; None if it could not be stored, and so would not be safe."""
        try:
            self._store({**self._all(), self._last_number + 1: stake})
        except RefusedError:
            return None
        self._last_number += 1
        return self._last_number

    def choose(self, number: int, player: Player, *, need: bool) -> None:
        others = tuple(it for it in self[number].needing if it != player.id)
        needing = (*others, player.id) if need else others
        self._store({**self._all(), number: attrs.evolve(self[number], needing=needing)})

    def settle(self, number: int, contenders: Sequence[str] = ()) -> str:
        """Draws the winner and returns their id. With no contenders, all who were eligible are."""
        game, stake = self._game, self[number]
        contenders = contenders or stake.eligible
        pool = [it for it in contenders if it in stake.needing] or contenders
        winner = pool[game.clock.random("votes").integer(0, len(pool) - 1)]
        if player := self._able_to_receive(winner):
            game.items.grant(player, self._take(number))
        else:
            game.archive.open(Winnings, winner, lambda held: self._keep(number, winner, held))
            self._deliver(winner)
        return winner

    @hookimpl
    def after_start(self) -> None:
        self._game.archive.open(OpenStakes, then=self._settle_the_interrupted)

    @hookimpl
    def after_profile_load(self, player: Player) -> None:
        self._deliver(player.id)

    def _settle_the_interrupted(self, left: OpenStakes) -> None:
        self._last_number = max(left.stakes, default=0)
        for number in left.stakes:
            self.settle(number)

    def _keep(self, number: int, winner: str, held: Winnings) -> None:
        self._game.archive.put(Winnings((*held.items, self[number].item)), winner)
        self._take(number)

    def _deliver(self, player_id: str) -> None:
        game = self._game

        def hand_over(held: Winnings) -> None:
            if held.items and (player := self._able_to_receive(player_id)):
                game.archive.put(Winnings(), player_id)
                for item in held.items:
                    game.items.grant(player, item)
                    game.display.tell(player, f"&aYou won {label_of(item)}&a while you were away.")

        game.archive.open(Winnings, player_id, hand_over)
        game.archive.close(Winnings, player_id)

    def _able_to_receive(self, player_id: str) -> Player | None:
        player = self._game.world.entity(player_id)
        here = isinstance(player, Player) and self._game.profiles.is_loaded(player)
        return player if isinstance(player, Player) and here else None

    def _take(self, number: int) -> Item:
        stakes = dict(self._all())
        item = stakes.pop(number).item
        self._store(stakes)
        return item

    def _all(self) -> Mapping[int, Stake]:
        return (self._game.archive.get(OpenStakes) or OpenStakes()).stakes

    def _store(self, stakes: Mapping[int, Stake]) -> None:
        self._game.archive.put(OpenStakes(stakes))


def label_of(item: Item) -> str:
    name = item.name or item.material.replace("_", " ").title()
    return f"&f{name}&7" + (f" (level {item.level})" if item.level else "")

"""The arena's bots: how they form a party, enter a dungeon and vote on its loot."""

import contextlib
import math
from collections.abc import Iterator, Sequence

import attrs

from mobwright import Dungeon, Game, Item, Player, RefusedError, hookimpl, skill_of
from mobwright.plugins.dungeons.destinations import Destination
from mobwright.plugins.dungeons.entry import ANY_LEVEL, Entry
from mobwright.plugins.dungeons.parties import PERMISSION, Parties
from mobwright.plugins.dungeons.runs import Runs
from mobwright.plugins.dungeons.votes import Votes


class Bots:
    def __init__(
        self, game: Game, parties: Parties, entry: Entry, runs: Runs, votes: Votes
    ) -> None:
        self._game = game
        self._parties = parties
        self._entry = entry
        self._runs = runs
        self._votes = votes
        self._steps: dict[Player, Iterator[bool]] = {}
        self._granted: dict[Player, tuple[str | None, ...]] = {}

    @hookimpl
    def form_bot_party(self, players: Sequence[Player]) -> None:
        """As far as the server has parties, and a party has room."""
        for guest in players[1:]:
            with contextlib.suppress(RefusedError):
                self._parties.invite(players[0], guest)
                self._parties.accept(guest)

    @hookimpl
    def lead_bots_into_dungeon(self, players: Sequence[Player], dungeon: Dungeon) -> bool:
        return next(self._steps.setdefault(players[0], self._enter(players, dungeon)), True)

    @hookimpl
    def has_permission(self, player: Player, permission: str) -> bool | None:
        """Bots get in whatever their levels and the server's permission groups."""
        return permission in self._granted.get(player, ()) or None

    def _enter(self, players: Sequence[Player], dungeon: Dungeon) -> Iterator[bool]:
        """They take the steps that players take, one on each tick."""
        game, leader = self._game, players[0]
        assert dungeon.package
        package = game.content.packages[dungeon.package.id]
        self._granted |= dict.fromkeys(players, (PERMISSION, ANY_LEVEL, package.permission))
        self.form_bot_party(players)
        level = game.players.combat_level(leader)
        chosen = Dungeon(package.difficulties, dungeon.difficulty, package, dungeon.level, level)
        self._entry.request(leader, destination := Destination(package, chosen))
        yield False
        if checks := self._entry.ready_checks():
            for player, token in checks:
                self._entry.answer(player, token, ready=True)
            yield False
        while not (match := game.matches.of(leader)):
            if leader in self._entry.refusals:
                raise RefusedError(self._entry.refusals[leader])
            yield False
        yield False
        for player in players:
            if not game.matches.of(player):
                self._entry.request(player, attrs.evolve(destination, match=match))
            if not game.matches.of(player):
                raise RefusedError(self._entry.refusals[player])
        yield False
        self._runs.start(leader)

    @hookimpl
    def cast_bot_votes(self, players: Sequence[Player], final: bool) -> None:
        """Each needs the weapons of its own skill, and stays on greed for the rest."""
        for player in players:
            weapon = player.equipment.main_hand
            for offer in list(self._votes.offers(player)):
                offered = Item(offer.stake.item.material)
                suits = weapon and skill_of(offered) is skill_of(Item(weapon.material))
                if suits and player.id not in offer.stake.needing:
                    self._votes.choose(player, offer.number, need=True)
        if final:
            self._votes.close_until(math.inf)

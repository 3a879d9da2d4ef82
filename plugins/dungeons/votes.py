"""Need/greed votes: a dungeon's for each kill, and a party's for as long as items keep coming."""

import math
from collections.abc import Iterator, Sequence

import attrs

from mobwright import (
    TICKS_PER_SECOND,
    Drop,
    DropSharing,
    Elite,
    Game,
    Kill,
    Player,
    RefusedError,
    Timer,
    hookimpl,
)
from mobwright.plugins.dungeons.parties import Parties, Party
from mobwright.plugins.dungeons.settings import PartySettings
from mobwright.plugins.dungeons.stakes import Stake, Stakes, label_of

_OPEN_SECONDS = 60
_HALF_TICK_SECONDS = 0.5 / TICKS_PER_SECOND


@attrs.define
class _Lot:
    number: int
    entrants: list[Player]
    """The eligible who have not withdrawn."""
    permissions: tuple[str, ...]


@attrs.define
class _Vote:
    latest: float
    """It closes by then, whatever is added. Times are on the wall clock."""
    closes: float = 0.0
    lots: list[_Lot] = attrs.Factory(list)


@attrs.frozen
class Offer:
    """An item that a player may still choose about."""

    number: int
    stake: Stake
    seconds_left: int


class Votes:
    def __init__(
        self, game: Game, settings: PartySettings, parties: Parties, stakes: Stakes
    ) -> None:
        self._game = game
        self._settings = settings
        self._parties = parties
        self._stakes = stakes
        self._votes: dict[Elite | Party, _Vote] = {}
        self._watch: Timer | None = None
        parties.listeners.append(self._withdraw_former_members)

    def offers(self, player: Player) -> Iterator[Offer]:
        now = self._game.clock.epoch_seconds
        for vote in self._votes.values():
            for lot in vote.lots:
                if player in lot.entrants:
                    yield Offer(lot.number, self._stakes[lot.number], round(vote.closes - now))

    def choose(self, player: Player, number: int, *, need: bool) -> None:
        if all(offer.number != number for offer in self.offers(player)):
            raise RefusedError(f"you are in no vote for an item {number}; /em loot lists yours")
        self._stakes.choose(number, player, need=need)

    @hookimpl
    def route_drop(self, kill: Kill, drop: Drop) -> bool | None:
        match = self._game.matches.in_world(kill.location.world)
        in_dungeon = match is not None and match.dungeon is not None
        if drop.sharing is DropSharing.PERSONAL or (match and match.managed and not in_dungeon):
            return None
        if drop.sharing is DropSharing.DUNGEON and in_dungeon:
            return self._put_up(drop, kill.elite, [share.player for share in kill.shares], math.inf)
        party = self._parties.of(drop.player)
        nearby = self._parties.nearby(party, kill.location) if party else ()
        voters = [member for member in nearby if member.id not in kill.elite.excluded]
        if party is None or len(voters) < 2:
            return None
        return self._put_up(drop, party, voters, self._settings.loot_vote_maximum_lifetime_seconds)

    @hookimpl
    def after_player_leave(self, player: Player) -> None:
        for vote in self._votes.values():
            for lot in vote.lots:
                lot.entrants = [it for it in lot.entrants if it is not player]

    def _put_up(
        self, drop: Drop, key: Elite | Party, voters: Sequence[Player], lifetime_seconds: float
    ) -> bool | None:
        game, now = self._game, self._game.clock.epoch_seconds
        eligible = self._permitted(voters, drop.permissions)
        stake = Stake(drop.item, tuple(player.id for player in eligible))
        number = self._stakes.add(stake) if eligible else None
        if number is None:
            return None
        vote = self._votes.setdefault(key, _Vote(now + lifetime_seconds))
        vote.lots.append(_Lot(number, eligible, drop.permissions))
        contested = len(voters) > 1
        vote.closes = min(now + (_OPEN_SECONDS if contested else 1 / TICKS_PER_SECOND), vote.latest)
        self._watch = self._watch or game.clock.every(1, self._close_the_due)
        if contested:
            game.display.tell(
                eligible, f"&7Up for need or greed: {label_of(drop.item)}. &e/em loot"
            )
        return True

    def _permitted(self, players: Sequence[Player], permissions: Sequence[str]) -> list[Player]:
        holds = self._game.players.has_permission
        return [player for player in players if all(holds(player, it) for it in permissions)]

    def _withdraw_former_members(self) -> None:
        for party, vote in self._votes.items():
            if isinstance(party, Party):
                for lot in vote.lots:
                    lot.entrants = [it for it in lot.entrants if it in party.members]

    def _close_the_due(self) -> None:
        self.close_until(self._game.clock.epoch_seconds + _HALF_TICK_SECONDS)

    def close_until(self, epoch_seconds: float) -> None:
        for key in [key for key, vote in self._votes.items() if vote.closes <= epoch_seconds]:
            for lot in self._votes.pop(key).lots:
                self._award(lot)
        if self._watch and not self._votes:
            self._watch.cancel()
            self._watch = None

    def _award(self, lot: _Lot) -> None:
        stake = self._stakes[lot.number]
        contenders = {it.id: it for it in self._permitted(lot.entrants, lot.permissions)}
        winner = contenders.get(self._stakes.settle(lot.number, list(contenders)))
        if winner and len(stake.eligible) > 1:
            claim = "need" if winner.id in stake.needing else "greed"
            told = f"&a{winner.chat_name} wins {label_of(stake.item)}&a on {claim}."
            self._game.display.tell(lot.entrants, told)

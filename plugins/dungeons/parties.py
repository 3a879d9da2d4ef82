"""Parties, which last only as long as their members are online."""

from collections.abc import Callable, Sequence

import attrs

from mobwright import TICKS_PER_SECOND, Game, Location, Match, Player, RefusedError, hookimpl
from mobwright.plugins.dungeons.settings import PartySettings

PERMISSION = "elitemobs.party"
FULL_SIZE = 5


@attrs.define(eq=False)
class Party:
    members: list[Player]
    """The longest-standing first."""

    @property
    def leader(self) -> Player:
        return self.members[0]


@attrs.frozen
class Invitation:
    inviter: Player
    party: Party
    expiry_tick: int


class Parties:
    def __init__(self, game: Game, settings: PartySettings) -> None:
        self.listeners: list[Callable[[], None]] = []
        """Called when someone has joined or left a party."""
        self._game = game
        self._settings = settings
        self._party_of: dict[Player, Party] = {}
        self._invitations: dict[Player, Invitation] = {}
        self._party_in: dict[Match, Party] = {}

    def of(self, player: Player) -> Party | None:
        return self._party_of.get(player)

    def invitation(self, player: Player) -> Invitation | None:
        """Unless it has expired."""
        invitation = self._invitations.get(player)
        return invitation if invitation and self._game.clock.tick < invitation.expiry_tick else None

    def create(self, player: Player) -> Party:
        self._require_enabled()
        if self.of(player):
            raise RefusedError("you are already in a party")
        party = Party([])
        self._add(party, player)
        return party

    def invite(self, inviter: Player, target: Player) -> None:
        self._require_enabled()
        party = self.of(inviter)
        if target is inviter:
            raise RefusedError("you cannot invite yourself")
        if self.of(target):
            raise RefusedError(f"{target.name} is already in a party")
        if not self._game.players.has_permission(target, PERMISSION):
            raise RefusedError(f"{target.name} may not join parties")
        if self.invitation(target):
            raise RefusedError(f"{target.name} has yet to answer an invitation")
        if party and len(party.members) >= FULL_SIZE:
            raise RefusedError("your party is full")
        expiry = self._game.clock.tick + self._settings.invite_timeout_seconds * TICKS_PER_SECOND
        self._invitations[target] = Invitation(inviter, party or self.create(inviter), expiry)

    def accept(self, player: Player) -> None:
        if self.of(player):
            raise RefusedError("you are already in a party")
        if player not in self._invitations:
            raise RefusedError("you have no invitation")
        invitation = self.invitation(player)
        del self._invitations[player]
        if invitation is None:
            raise RefusedError("your invitation has expired")
        self._add(invitation.party, player)
        self._game.display.tell(invitation.party.members, f"&a{player.chat_name} joins the party.")

    def leave(self, player: Player) -> None:
        self._void(lambda invitation: invitation.inviter is player)
        party = self._party_of.pop(player, None)
        if party is None:
            return
        led = party.leader is player
        party.members.remove(player)
        if party.members:
            heir = f" {party.leader.chat_name} now leads it." if led else ""
            self._game.display.tell(party.members, f"&e{player.chat_name} leaves the party.{heir}")
        self._changed()

    def nearby(self, party: Party, at: Location) -> tuple[Player, ...]:
        def shares(member: Player) -> bool:
            match = self._game.matches.of(member)
            return (
                member.alive
                and self._game.profiles.is_loaded(member)
                and member.location.distance_to(at) <= self._settings.shared_progress_range
                and (match is None or not match.starting_roster or member in match.starting_roster)
            )

        return tuple(filter(shares, party.members))

    @hookimpl
    def party_members(self, player: Player) -> tuple[Player, ...] | None:
        party = self.of(player)
        return tuple(party.members) if party else None

    @hookimpl
    def nearby_party_members(self, player: Player, at: Location) -> tuple[Player, ...] | None:
        party = self.of(player)
        return self.nearby(party, at) if party else None

    @hookimpl
    def after_match_join(self, match: Match) -> None:
        """The players of a dungeon become one party, whatever their number."""
        players = match.standing
        if not (match.dungeon and self._settings.enabled and len(players) > 1):
            return
        party = self._party_in[match] = self._party_for(match, players)
        for player in players:
            if self.of(player) is not party:
                self.leave(player)
                self._add(party, player)

    def _party_for(self, match: Match, players: Sequence[Player]) -> Party:
        first = min(players, key=lambda player: player.name.casefold())
        for party in (self._party_in.get(match), self.of(first)):
            if party and party.members and all(member in players for member in party.members):
                return party
        self.leave(first)
        return self.create(first)

    @hookimpl
    def after_match_close(self, match: Match) -> None:
        self._party_in.pop(match, None)

    @hookimpl
    def after_player_leave(self, player: Player) -> None:
        self._invitations.pop(player, None)
        self.leave(player)

    @hookimpl
    def after_reload(self) -> None:
        for player in () if self._settings.enabled else list(self._party_of):
            self.leave(player)

    def _add(self, party: Party, player: Player) -> None:
        party.members.append(player)
        self._party_of[player] = party
        if len(party.members) >= FULL_SIZE:
            self._void(lambda invitation: invitation.party is party)
        self._changed()

    def _void(self, unwanted: Callable[[Invitation], bool]) -> None:
        self._invitations = {to: it for to, it in self._invitations.items() if not unwanted(it)}

    def _changed(self) -> None:
        for listener in self.listeners:
            listener()

    def _require_enabled(self) -> None:
        if not self._settings.enabled:
            raise RefusedError("this server has no parties")

"""`/em party`: forming a party, leaving it, and answering its ready check."""

import functools
from collections.abc import Iterator

from mobwright import Command, Game, Menu, MenuEntry, Player, RefusedError, hookimpl
from mobwright.plugins.dungeons.entry import Entry
from mobwright.plugins.dungeons.parties import FULL_SIZE, PERMISSION, Parties

_MOST_TO_INVITE = 27

_for_members = functools.partial(Command, permission=PERMISSION, for_everyone=True)


class PartyCommands:
    def __init__(self, game: Game, parties: Parties, entry: Entry) -> None:
        self._game = game
        self._parties = parties
        self._entry = entry

    @hookimpl
    def chat_commands(self) -> list[Command]:
        return [
            _for_members("em party create", self.create),
            _for_members("em party invite", self.invite),
            _for_members("em party accept", self.accept),
            _for_members("em party menu", self.menu, menu=MenuEntry("&6Party", icon="CAKE")),
            _for_members("em party ready", self.ready),
            _for_members("em party decline", self.decline),
            Command("em party leave", self.leave),
        ]

    def create(self, sender: Player) -> str:
        """Starts a party."""
        self._parties.create(sender)
        return "&aYou have started a party. Add to it with /em party invite <player>."

    def invite(self, sender: Player, player: Player) -> str:
        """Invites a player to your party, and starts one if need be."""
        self._parties.invite(sender, player)
        told = f"&a{sender.chat_name} invites you to a party. Join with &e/em party accept&a."
        self._game.display.tell(player, told)
        return f"&aYou have invited {player.chat_name}."

    def accept(self, sender: Player) -> None:
        """Joins the party that has invited you."""
        self._parties.accept(sender)

    def leave(self, sender: Player) -> str:
        """Leaves your party."""
        if self._parties.of(sender) is None:
            raise RefusedError("you are in no party")
        self._parties.leave(sender)
        return "&eYou have left the party."

    def ready(self, sender: Player, token: str) -> None:
        """Agrees to enter the dungeon of a ready check."""
        self._entry.answer(sender, token, ready=True)

    def decline(self, sender: Player, token: str) -> None:
        """Calls off the entry of a ready check."""
        self._entry.answer(sender, token, ready=False)

    def menu(self, sender: Player) -> Menu:
        """Shows your party, and whom you can invite."""
        return Menu("Party", tuple(self._entries(sender)))

    def _entries(self, player: Player) -> Iterator[MenuEntry]:
        parties = self._parties
        party, invitation = parties.of(player), parties.invitation(player)
        members = party.members if party else []
        for member in members:
            lore = (f"&7Combat level {self._game.players.combat_level(member)}",)
            lead = " &6(leader)" if member is members[0] else ""
            yield MenuEntry(f"&f{member.chat_name}{lead}", None, lore, "PLAYER_HEAD")
        if party:
            yield MenuEntry("&cLeave the party", "em party leave", icon="BARRIER")
        elif invitation:
            yield MenuEntry(f"&aJoin {invitation.inviter.chat_name}", "em party accept")
        else:
            yield MenuEntry("&aStart a party", "em party create")
        free = [it for it in self._game.world.players() if it is not player and not parties.of(it)]
        free.sort(key=player.distance_to)
        for other in free[:_MOST_TO_INVITE] if len(members) < FULL_SIZE else ():
            yield MenuEntry(f"&eInvite {other.chat_name}", f"em party invite {other.name}")

"""From the choice of a dungeon to its lobby: the ready check, the world, and the admission.

Entry is all or nothing. Whatever goes wrong, nobody has been moved.
"""

import weakref

import attrs

from mobwright import (
    TICKS_PER_SECOND,
    Blueprint,
    Game,
    GameMode,
    Match,
    MatchState,
    Menu,
    MenuEntry,
    PackageDefinition,
    Player,
    RefusedError,
    Timer,
    WorldCopied,
    hookimpl,
    literal,
)
from mobwright.plugins.dungeons.destinations import Destination, title_of
from mobwright.plugins.dungeons.parties import Parties
from mobwright.plugins.dungeons.protection import protections_of
from mobwright.plugins.dungeons.runs import Runs
from mobwright.plugins.dungeons.settings import DungeonSettings, PartySettings

ANY_LEVEL = "elitemobs.dungeon.anylevel"


@attrs.define(eq=False)
class _Attempt:
    destination: Destination
    roster: tuple[Player, ...]
    """The initiator first."""
    unready: list[Player]
    token: str
    expiry_tick: int
    timer: Timer | None = None
    world: str | None = None
    """The copy that it waits for, once all are ready."""


class Entry:
    def __init__(
        self,
        game: Game,
        settings: DungeonSettings,
        party_settings: PartySettings,
        parties: Parties,
        runs: Runs,
    ) -> None:
        self.refusals = weakref.WeakKeyDictionary[Player, str]()
        """Why each player was last kept out."""
        self._game = game
        self._settings = settings
        self._party_settings = party_settings
        self._parties = parties
        self._runs = runs
        self._attempts: dict[Player, _Attempt] = {}
        parties.listeners.append(self._abort_the_outdated)

    def request(self, initiator: Player, destination: Destination) -> None:
        game, roster = self._game, self._roster_of(initiator, destination.package)
        if any(member in self._attempts for member in roster):
            raise RefusedError("your party is already on its way into a dungeon")
        if problem := self._obstacle(destination, roster):
            raise RefusedError(problem)
        token = f"{game.clock.random('ready checks').integer(0, 2**31 - 1):08x}"
        ticks = self._party_settings.dungeon_ready_check_timeout_seconds * TICKS_PER_SECOND
        attempt = _Attempt(destination, roster, list(roster[1:]), token, game.clock.tick + ticks)
        self._attempts |= dict.fromkeys(roster, attempt)
        if attempt.unready:
            attempt.timer = game.clock.after(ticks, lambda: self._expire(attempt))
            self._ask(attempt)
        else:
            self._launch(attempt)

    def ready_checks(self) -> list[tuple[Player, str]]:
        """Each player who has yet to answer one, with its token."""
        return [
            (it, attempt.token) for it, attempt in self._attempts.items() if it in attempt.unready
        ]

    def answer(self, player: Player, token: str, *, ready: bool) -> None:
        attempt = self._attempts.get(player)
        if not (
            attempt
            and attempt.unready
            and attempt.token == token
            and self._game.clock.tick < attempt.expiry_tick
        ):
            raise RefusedError("you have no pending ready check")
        if not ready:
            self._abort(attempt, f"{player.name} declined")
        elif player in attempt.unready:
            attempt.unready.remove(player)
            count = f"{len(attempt.roster) - len(attempt.unready)}/{len(attempt.roster)}"
            self._game.display.tell(attempt.roster, f"&a{player.chat_name} is ready ({count}).")
            if not attempt.unready:
                self._launch(attempt)

    @hookimpl
    def after_player_leave(self, player: Player) -> None:
        if attempt := self._attempts.get(player):
            self._abort(attempt, f"{player.name} logged out")

    @hookimpl
    def before_stop(self) -> None:
        for attempt in dict.fromkeys(self._attempts.values()):
            self._abort(attempt, "the server is stopping")

    def _ask(self, attempt: _Attempt) -> None:
        display, title = self._game.display, title_of(attempt.destination.dungeon)
        ready = MenuEntry("&aReady", f"em party ready {attempt.token}", (title,), "LIME_WOOL")
        decline = MenuEntry("&cDecline", f"em party decline {attempt.token}", icon="RED_WOOL")
        initiator = attempt.roster[0]
        display.tell(initiator, f"&7Ready check for {title}. To cancel: &e/{decline.command}")
        wish = f"&f{initiator.chat_name}&7 wants to enter {title}."
        display.tell(attempt.unready, f"{wish} Answer &e/{ready.command}&7 or &e/{decline.command}")
        for member in attempt.unready:
            display.menu(member, Menu("Ready check", (ready, decline)))

    def _expire(self, attempt: _Attempt) -> None:
        self._abort(attempt, f"{', '.join(it.name for it in attempt.unready)} did not answer")

    def _launch(self, attempt: _Attempt) -> None:
        if attempt.timer:
            attempt.timer.cancel()
        destination, package = attempt.destination, attempt.destination.package
        try:
            if problem := self._obstacle(destination, attempt.roster):
                raise RefusedError(problem)
            if destination.match:
                self._admit(attempt, destination.match)
                return
            attempt.world = self._game.matches.copy_world(
                self._blueprint_of(package), lambda news: self._arrive(attempt, news), package
            )
        except RefusedError as refusal:
            self._abort(attempt, str(refusal))
        else:
            self._game.display.tell(attempt.roster, f"&7Preparing {title_of(destination.dungeon)}.")

    def _blueprint_of(self, package: PackageDefinition) -> Blueprint:
        for lacking, what in (
            (not package.world_name, "has no worldName"),
            (package.start_location is None, "has no valid startLocation"),
            (package.has_bad_objective, "has an objective that cannot be read"),
            (package.missing_bosses, f"lacks {', '.join(package.missing_bosses)}"),
        ):
            if lacking:
                self._game.display.log(f"{package.file} {what}; see `mobwright check`", "error")
                raise RefusedError(f"{package.id} {what}")
        return Blueprint(
            str(package.world_name),
            package.dungeon_config_folder_name,
            package.rooms,
            package.environment,
            protections_of(package, self._settings),
        )

    def _arrive(self, attempt: _Attempt, news: WorldCopied) -> None:
        destination = attempt.destination
        try:
            if news.failure is not None:
                raise RefusedError(f"the world {destination.package.world_name} could not be made")
            if problem := self._obstacle(destination, attempt.roster):
                raise RefusedError(problem)
            match = self._runs.open(destination, news.world)
        except RefusedError as refusal:
            self._abort(attempt, str(refusal))
            return
        if not self._admit(attempt, match):
            self._game.matches.close(match)

    def _admit(self, attempt: _Attempt, match: Match) -> bool:
        destination, roster = attrs.evolve(attempt.destination, match=match), attempt.roster
        # First, or the party that forms inside would count as a change of roster.
        self._forget(attempt)
        if self._game.matches.admit(match, roster, lambda: not self._obstacle(destination, roster)):
            return True
        self._tell_off(attempt, self._obstacle(destination, roster) or "a plugin forbade the entry")
        return False

    def _roster_of(self, initiator: Player, package: PackageDefinition) -> tuple[Player, ...]:
        party = None if package.enchantment_challenge else self._parties.of(initiator)
        return tuple(dict.fromkeys((initiator, *(party.members if party else ()))))

    def _is_current(self, roster: tuple[Player, ...], package: PackageDefinition) -> bool:
        return set(self._roster_of(roster[0], package)) == set(roster)

    def _obstacle(self, destination: Destination, roster: tuple[Player, ...]) -> str | None:
        package, match = destination.package, destination.match
        if not self._is_current(roster, package):
            return "the party has changed"
        if match and match.state is not MatchState.WAITING:
            return "that instance takes no more players"
        most = 1 if package.enchantment_challenge else package.max_player_count
        if len(roster) > (room := most - (len(match.roster) if match else 0)):
            return f"there is room for {room}, and you are {len(roster)}"
        return next(filter(None, (self._unfitness(it, package) for it in roster)), None)

    def _unfitness(self, player: Player, package: PackageDefinition) -> str | None:
        game, margin = self._game, self._settings.entry_level_margin
        if game.matches.of(player):
            return f"{player.name} is already in an instance"
        if not player.alive or player.game_mode is GameMode.SPECTATOR:
            return f"{player.name} is dead or a spectator"
        if not game.profiles.is_loaded(player):
            return f"{player.name}'s data has not loaded"
        if package.permission and not game.players.has_permission(player, package.permission):
            return f"{player.name} lacks the permission {package.permission}"
        level, needed = game.players.combat_level(player), package.content_level - margin
        if margin >= 0 and level < needed and not game.players.has_permission(player, ANY_LEVEL):
            return f"this dungeon needs combat level {needed}, and {player.name} has {level}"
        return None

    def _abort_the_outdated(self) -> None:
        for attempt in dict.fromkeys(self._attempts.values()):
            if not self._is_current(attempt.roster, attempt.destination.package):
                self._abort(attempt, "the party has changed")

    def _abort(self, attempt: _Attempt, reason: str) -> None:
        self._forget(attempt)
        if attempt.world:
            self._game.matches.revoke_copy(attempt.world)
        self._tell_off(attempt, reason)

    def _forget(self, attempt: _Attempt) -> None:
        if attempt.timer:
            attempt.timer.cancel()
        self._attempts = {player: it for player, it in self._attempts.items() if it is not attempt}

    def _tell_off(self, attempt: _Attempt, reason: str) -> None:
        self.refusals.update(dict.fromkeys(attempt.roster, reason))
        self._game.display.tell(attempt.roster, f"&cNobody enters: {literal(reason)}.")

"""Finding a dungeon, entering it, starting it and leaving it."""

import functools
from collections.abc import Iterator
from typing import Annotated

from mobwright import (
    MAX_LEVEL,
    Between,
    Command,
    Dungeon,
    Game,
    MatchState,
    Menu,
    MenuEntry,
    PackageDefinition,
    Player,
    RefusedError,
    hookimpl,
)
from mobwright.plugins.dungeons.containment import ADMINISTRATOR, TELEPORT_WITHIN
from mobwright.plugins.dungeons.destinations import (
    Destination,
    as_word,
    difficulty_named,
    levels_for,
    name_of,
    title_of,
)
from mobwright.plugins.dungeons.difficulties import level_sync, sync_of
from mobwright.plugins.dungeons.entry import ANY_LEVEL, Entry
from mobwright.plugins.dungeons.revivals import Revivals
from mobwright.plugins.dungeons.runs import Run, Runs
from mobwright.plugins.dungeons.settings import DungeonSettings

Level = Annotated[int, Between(1, MAX_LEVEL)]

_for_travellers = functools.partial(Command, permission="elitemobs.dungeon.tp", for_everyone=True)


class DungeonCommands:
    def __init__(
        self, game: Game, settings: DungeonSettings, entry: Entry, runs: Runs, revivals: Revivals
    ) -> None:
        self._game = game
        self._settings = settings
        self._entry = entry
        self._runs = runs
        self._revivals = revivals

    @hookimpl
    def permission_nodes(self) -> list[str]:
        return [ADMINISTRATOR, ANY_LEVEL, TELEPORT_WITHIN]

    @hookimpl
    def chat_commands(self) -> list[Command]:
        packages, instances = {"dungeon": self._packages}, {"instance": self._instances}
        entry = MenuEntry("&6Dungeons", icon="MOSSY_COBBLESTONE")
        return [
            _for_travellers("em dungeontp", self.browse, choices=packages, menu=entry),
            _for_travellers("em dungeon enter", self.enter, choices=packages),
            _for_travellers("em dungeon join", self.join, choices=instances),
            _for_travellers("em dungeon watch", self.watch, choices=instances),
            Command("em dungeon status", self.status),
            Command("em start", self.start, "elitemobs.instance.start", for_everyone=True),
            Command("em quit", self.quit),
        ]

    def browse(
        self, sender: Player, dungeon: str | None = None, level: Level | None = None
    ) -> Menu | None:
        """Lists the dungeons; or for one of them, its difficulties and instances."""
        if dungeon is None:
            return Menu("Dungeons", tuple(self._listed()))
        package = self._packages()[dungeon]
        if not package.is_instanced:
            self._travel(sender, package)
            return None
        if package.is_dynamic and level is None:
            openings = [
                MenuEntry(f"&aLevel {it}", f"em dungeontp {dungeon} {it}", icon="EXPERIENCE_BOTTLE")
                for it in levels_for(self._game.players.combat_level(sender))
            ]
        else:
            openings = list(_difficulty_entries(package, self._level(sender, package, level)))
        runs = (run for run in self._runs if run.package.id == package.id)
        return Menu(name_of(package), (*openings, *filter(None, map(self._run_entry, runs))))

    def enter(
        self,
        sender: Player,
        dungeon: str,
        difficulty: str | None = None,
        level: Level | None = None,
    ) -> None:
        """Takes your party into a new instance, once all are ready."""
        package = self._packages()[dungeon]
        if not package.is_instanced:
            raise RefusedError(f"{package.id} has no instances; /em dungeontp takes you there")
        chosen = Dungeon(
            package.difficulties,
            difficulty_named(package, None if difficulty == "-" else difficulty),
            package,
            self._level(sender, package, level),
            self._game.players.combat_level(sender),
        )
        self._entry.request(sender, Destination(package, chosen))

    def join(self, sender: Player, instance: str) -> None:
        """Takes your party into an instance that has not started."""
        run = self._instances()[instance]
        self._entry.request(sender, Destination(run.package, run.dungeon, run.match))

    def watch(self, sender: Player, instance: str) -> str:
        """Follows an instance as a spectator."""
        run = self._instances()[instance]
        if not self._settings.allow_spectators_in_instanced_content:
            raise RefusedError("this server allows no spectators")
        self._require_access(sender, run.package)
        if not self._game.matches.watch(run.match, sender):
            raise RefusedError("you cannot watch that instance now")
        return f"&7You are watching {title_of(run.dungeon)}. &e/em quit&7 takes you back."

    def status(self, sender: Player) -> Iterator[str]:
        """Shows your dungeon's objectives, lives and level sync."""
        run = self._runs.of(sender)
        if run is None:
            raise RefusedError("you are in no dungeon")
        match = run.match
        yield f"{title_of(run.dungeon)}: {match.outcome or match.state}"
        for boss, kills, amount in run.objectives.progress():
            yield f"&7Slay &f{boss.removesuffix('.yml')}&7: {kills}/{amount}"
        for player in match.roster:
            fallen = "" if player in match.standing else ", fallen"
            yield f"&f{player.chat_name}&7: revivals left {self._revivals.lives(player)}{fallen}"
        if sync := sync_of(run.dungeon):
            capped = (
                "caps your gear" if self._settings.level_sync_caps_gear else "changes no damage"
            )
            yield f"&7Level sync {sync}, which {capped}"

    def start(self, sender: Player) -> None:
        """Starts the countdown of your dungeon."""
        self._runs.start(sender)

    def quit(self, sender: Player) -> str:
        """Leaves your instance for good."""
        match = self._game.matches.of(sender)
        if match is None or not match.managed:
            raise RefusedError("you are in no instance")
        self._game.matches.leave(sender)
        return "&eYou have left the instance."

    def _packages(self) -> dict[str, PackageDefinition]:
        packages = self._game.content.packages.values()
        return {as_word(it.id): it for it in packages if it.is_instanced or it.teleport_location}

    def _instances(self) -> dict[str, Run]:
        return {as_word(run.match.world): run for run in self._runs}

    def _listed(self) -> Iterator[MenuEntry]:
        by_level = sorted(self._packages().items(), key=lambda it: (it[1].content_level, it[0]))
        for word, it in by_level:
            if it.listed_in_teleports and not (it.enchantment_challenge or it.missing_bosses):
                lore = (*it.custom_info, *filter(None, [it.player_info]))
                yield MenuEntry(name_of(it), f"em dungeontp {word}", lore, "MOSSY_COBBLESTONE")

    def _run_entry(self, run: Run) -> MenuEntry | None:
        match, title, word = run.match, title_of(run.dungeon), as_word(run.match.world)
        lore = tuple(f"&7{player.chat_name}" for player in match.roster)
        if match.state is MatchState.WAITING:
            count = f"{len(match.roster)}/{run.package.max_player_count}"
            return MenuEntry(
                f"&aJoin {title}, {count}", f"em dungeon join {word}", lore, "OAK_DOOR"
            )
        if match.is_over or not self._settings.allow_spectators_in_instanced_content:
            return None
        return MenuEntry(f"&eWatch {title}", f"em dungeon watch {word}", lore, "ENDER_EYE")

    def _level(self, player: Player, package: PackageDefinition, level: int | None) -> int | None:
        """The level of a dynamic dungeon. By default the one nearest to the player's own."""
        if not package.is_dynamic:
            if level is not None:
                raise RefusedError(f"{package.id} is not a dynamic dungeon, so it takes no level")
            return None
        own = self._game.players.combat_level(player)
        offered = levels_for(own)
        if level is None:
            return min(offered, key=lambda it: abs(it - own))
        if level not in offered and not self._game.players.has_permission(player, ANY_LEVEL):
            raise RefusedError(f"your levels to choose from are {', '.join(map(str, offered))}")
        return level

    def _travel(self, player: Player, package: PackageDefinition) -> None:
        self._require_access(player, package)
        entrance = package.teleport_location
        if entrance is None or not self._game.world.exists(entrance.world):
            raise RefusedError(f"the world of {package.id} is not loaded")
        self._game.bodies.teleport(player, entrance, absolute=True)

    def _require_access(self, player: Player, package: PackageDefinition) -> None:
        if self._game.matches.of(player):
            raise RefusedError("you are already in an instance")
        if package.permission and not self._game.players.has_permission(player, package.permission):
            raise RefusedError(f"you lack the permission {package.permission}")


def _difficulty_entries(package: PackageDefinition, level: int | None) -> Iterator[MenuEntry]:
    enter, at_level = f"em dungeon enter {as_word(package.id)}", f" {level}" if level else ""
    for place, difficulty in enumerate(package.difficulties, 1):
        sync = level_sync(package, difficulty, level)
        lore = (f"&7Level sync {sync}",) if sync else ()
        label = f"&aNew instance: {difficulty.name}"
        yield MenuEntry(label, f"{enter} #{place}{at_level}", lore, "IRON_DOOR")
    if not package.difficulties:
        yield MenuEntry("&aNew instance", f"{enter} -{at_level}", icon="IRON_DOOR")

"""`/stats`, `/inspect`, the leaderboards, each skill's own command, and `/mmoedit`."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from mobwright import (
    Between,
    Command,
    Game,
    GatheringSkill,
    LeaderboardRow,
    MenuEntry,
    Player,
    RefusedError,
    Sender,
    SkillGroup,
    hookimpl,
    literal,
)
from mobwright.plugins.gathering.progress import POWER, GatheringXp, Progress
from mobwright.plugins.gathering.repair import VIP
from mobwright.plugins.gathering.settings import GatheringSettings
from mobwright.plugins.gathering.settings.tables import Level

Page = Annotated[int, Between(1, 100_000)]

ALL = "all"
PAGE_ROWS = 10
INSPECT_FAR = "mcmmo.commands.inspect.far"


class Sheets:
    """A player's progress as chat lines."""

    def __init__(self, game: Game, settings: GatheringSettings) -> None:
        self._game = game
        self._settings = settings

    def progress_of(self, player: Player) -> GatheringXp:
        saved = self._game.profiles.get(player, GatheringXp)
        if saved is None:
            raise RefusedError(f"{player.name}'s skills have not loaded")
        return saved

    def line(self, skill: str, progress: Progress) -> str:
        name, needed = self._settings.name_of(skill), self._settings.curve.needed(progress.level)
        return f"&e{name}: &a{progress.level} &9XP(&f{int(progress.xp):,}&9/&f{needed:,}&9)"

    def whole(self, saved: GatheringXp) -> Iterator[str]:
        skills = self._game.gathering.skills
        for group in SkillGroup:
            yield f"&6{group.title()} skills"
            members = sorted(skill for skill in skills if skills[skill].group is group)
            yield from (self.line(skill, saved.of(skill)) for skill in members)
        yield f"&6Power level: &a{saved.power_level}"


class SkillSheet:
    def __init__(self, sheets: Sheets, skill: GatheringSkill) -> None:
        self._sheets = sheets
        self._skill = skill

    def show(self, player: Player) -> Iterator[str]:
        """Shows your level in this skill, and what it gives."""
        progress = self._sheets.progress_of(player).of(self._skill.id)
        yield self._sheets.line(self._skill.id, progress)
        yield from self._skill.describe(progress.level)


class GatheringCommands:
    def __init__(self, game: Game, settings: GatheringSettings) -> None:
        self._game = game
        self._settings = settings
        self._sheets = Sheets(game, settings)

    @hookimpl
    def permission_nodes(self) -> list[str]:
        return [INSPECT_FAR, VIP]

    @hookimpl
    def chat_commands(self) -> list[Command]:
        skills, entry = self._game.gathering.skills, MenuEntry("&6Gathering", icon="IRON_PICKAXE")
        names = [skill.lower() for skill in skills]
        boards, targets = {"skill": lambda: [POWER, *names]}, {"skill": lambda: [ALL, *names]}
        return [
            Command("stats", self.stats, "mcmmo.commands.mcstats", for_everyone=True, menu=entry),
            Command("inspect", self.inspect, "mcmmo.commands.inspect", for_everyone=True),
            Command("mctop", self.top, "mcmmo.commands.mctop", for_everyone=True, choices=boards),
            Command("mmoedit", self.set_level, "mcmmo.commands.mmoedit", choices=targets),
            *(
                Command(
                    name,
                    SkillSheet(self._sheets, skill).show,
                    f"mcmmo.commands.{name}",
                    for_everyone=True,
                )
                for name, skill in zip(names, skills.values(), strict=True)
            ),
        ]

    def stats(self, player: Player) -> Iterator[str]:
        """Shows your gathering skills."""
        return self._sheets.whole(self._sheets.progress_of(player))

    def inspect(self, sender: Sender, player: str) -> None:
        """Shows another player's gathering skills."""
        game, asker = self._game, sender.player
        online = [it for it in game.world.players() if it.name.casefold() == player.casefold()]
        target = max(reversed(online), key=lambda it: it.name == player, default=None)
        reach = self._settings.inspect_distance
        is_near = asker is None or (target is not None and asker.distance_to(target) <= reach)
        if asker and not (is_near or game.players.has_permission(asker, INSPECT_FAR)):
            raise RefusedError(f"no player named {player} is within {reach} blocks of you")

        def show(found: tuple[str, GatheringXp] | None) -> None:
            if found is None:
                game.display.refuse(asker, f"no player named {player} has played here")
                return
            for line in (f"&6Skills of &f{literal(found[0])}", *self._sheets.whole(found[1])):
                sender.tell(line)

        if target:
            show((target.name, self._sheets.progress_of(target)))
        else:
            game.profiles.look_up(player, GatheringXp, show)

    def top(self, sender: Sender, skill: str = POWER, page: Page = 1) -> None:
        """Shows the leaderboard of a gathering skill, or of the power level."""
        board, skip = skill if skill == POWER else skill.upper(), (page - 1) * PAGE_ROWS
        title = "Power level" if skill == POWER else self._settings.name_of(board)

        def show(standings: Sequence[LeaderboardRow]) -> None:
            sender.tell(f"&6{title}, page {page}")
            for place, row in enumerate(standings, skip + 1):
                sender.tell(f"&7{place}. &e{literal(row.name)} &a{row.score}")
            if not standings:
                sender.tell("&7Nobody is on this page.")

        self._game.profiles.rank(GatheringXp, board, show, skip=skip, count=PAGE_ROWS)

    def set_level(self, sender: Sender, player: Player, skill: str, level: Level) -> str:
        """Sets a player's level in one gathering skill, or in all."""
        skills = self._game.gathering.skills if skill == ALL else [skill.upper()]
        changed = dict.fromkeys(skills, Progress(level))
        self._game.profiles.put(player, self._sheets.progress_of(player).having(changed))
        name = "every gathering skill" if skill == ALL else self._settings.name_of(skill.upper())
        return f"&a{player.chat_name} now has level {level} in {name}."

"""A flat world in which a test spawns bosses, joins players and lets time pass."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from mobwright.arena.bots.party import Member
from mobwright.arena.bots.weapons import aim
from mobwright.arena.encounters.plan import dungeon_at
from mobwright.arena.server.server import Server
from mobwright.content import Content
from mobwright.game import Game
from mobwright.model.commands import Menu
from mobwright.model.config.diagnostics import Severity, suggestion
from mobwright.model.items.items import Equipment, Item, Slot
from mobwright.model.persistence.memory import MemoryStorage
from mobwright.model.persistence.records import Profile
from mobwright.model.persistence.storage import Storage
from mobwright.model.protocol import inputs
from mobwright.model.protocol.effects import (
    Damaged,
    Effect,
    InputRefused,
    ItemGranted,
    Log,
    MenuShown,
    Message,
    PluginFault,
    ReloadAsked,
    ScriptFault,
    XpGained,
)
from mobwright.model.protocol.inputs import DEFAULT_SPAWN
from mobwright.model.rules.skills import Skill
from mobwright.model.text import unstyled
from mobwright.model.world.entities import Elite, Entity, Living, Player
from mobwright.model.world.geometry import Location, Vec
from mobwright.runtime import Host
from mobwright.sites.site import site_of_dungeon
from mobwright.testing.interactions import Interactions

E = TypeVar("E", bound=Effect)
Place = Location | tuple[float, float, float]
"""A tuple is an offset from the middle of the arena."""
Source = Content | Mapping[str, str] | str | Path

_PLAYER_OFFSET = (2, 0, 0)
_FULL_DRAW_TICKS = 25


class Arena:
    """A flat test world. `content` is a `Content`, a data folder, or file texts by their paths.

    An error in a plugin or a power fails the test at once.
    """

    content: Content
    """The content that it has loaded; by default the bundled content."""
    host: Host
    """The running host."""
    game: Game
    """The host's `Game`."""

    def __init__(
        self,
        content: Source | None = None,
        *,
        seed: int = 0,
        enable: Collection[str] = (),
        disable: Collection[str] = (),
        plugins: Iterable[object] = (),
        practice: bool = False,
        difficulty: str | None = None,
        allow_script_faults: bool = False,
        storage: Storage | None = None,
    ) -> None:
        self.content = as_content(content)
        self.storage = storage or MemoryStorage()
        self._source = content
        self._options: dict[str, Any] = {
            "enable": enable,
            "disable": disable,
            "plugins": [*plugins],
        }
        self.host = Host(self.content, seed, explain=True, storage=self.storage, **self._options)
        self.game = self.host.game
        dungeon = dungeon_at(None, difficulty) if difficulty else None
        self.match = self.game.matches.open(DEFAULT_SPAWN.world, practice=practice, dungeon=dungeon)
        self._server = Server(self.host, DEFAULT_SPAWN, None)
        self._middle = DEFAULT_SPAWN
        self.worlds = self._server.worlds
        """The worlds that it has copied for matches. Set its fields to make a copy late or fail."""
        self._allow_script_faults = allow_script_faults
        self._history: list[tuple[int, Effect]] = []
        self.catch_up()

    @property
    def tick(self) -> int:
        return self.game.clock.tick

    def at(self, place: Place) -> Location:
        return place if isinstance(place, Location) else self._middle.shifted(*place)

    def lay_world(self, package: str) -> None:
        """Replaces the floor with a dungeon's own world. Its start becomes the middle."""
        packages = {**self.content.disabled_packages, **self.content.packages}
        definition = packages.get(package) or packages.get(f"{package}.yml")
        if definition is None or definition.start_location is None:
            hint = suggestion(package, packages)
            raise LookupError(f"no package {package!r} with a startLocation{hint}")
        self._server.lay(DEFAULT_SPAWN.world, site_of_dungeon(self.content, definition).ground)
        self._middle = definition.start_location.in_world(DEFAULT_SPAWN.world)

    def spawn(self, boss: str, *, level: int | None = None, at: Place = (0, 0, 0)) -> Elite:
        """Spawns a boss, without running a tick. `level` replaces the level in its file."""
        definition = self.content.boss(boss)
        if definition is None:
            errors = [d for d in self.content.diagnostics if d.severity is Severity.ERROR]
            told = "".join(f"\n{d.file}:{d.line}: {d.message}" for d in errors)
            raise LookupError(f"no boss {boss!r}{suggestion(boss, self.content.bosses)}{told}")
        elite = self.game.spawns.boss(definition, self.at(at), level=level)
        self.catch_up()
        return elite

    def join(
        self,
        name: str,
        *,
        level: int = 1,
        at: Place = _PLAYER_OFFSET,
        equipment: Equipment | None = None,
        permissions: Collection[str] = (),
        operator: bool = False,
        profile: Profile | None = None,
    ) -> "Fighter":
        """Adds a player in one tick, facing the middle. The default gear matches their level."""
        location = self.at(at)
        info = inputs.PlayerInfo(
            name,
            location=location.facing(self._middle - location),
            equipment=Member(name, level).equipment if equipment is None else equipment,
            base_level=level,
            permissions=frozenset(permissions),
            operator=operator,
        )
        self.send(inputs.Joined(info, profile))
        player = self._server.avatars[info.id].player
        if self.match.dungeon:
            self.game.matches.admit(self.match, [player])
        return Fighter(self, player)

    def restart(self, *, crash: bool = False, **options: Any) -> "Arena":
        """A new, empty arena with what this one has stored. `options` are as the constructor's.

        After a `crash`, plugins have had no chance to finish.
        """
        self.catch_up()
        if not crash:
            self._record(self.host.close())
        same = {"content": self._source, "storage": self.storage, **self._options}
        return Arena(**same | options)

    def reload(self, content: Source | None = None, asked: ReloadAsked | None = None) -> None:
        """Reloads the content, in one tick. By default it reads the same source again."""
        self._source = self._source if content is None else content
        self.content = as_content(self._source, previous=self.content)
        self.send(inputs.ContentReloaded(self.content, asked))

    def command(self, line: str, by: "Fighter | None" = None) -> list[str]:
        """Runs a chat command, by default as the server's console. It takes a tick.

        Returns what the sender was told in that time, without colours.
        """
        self.catch_up()
        known = len(self._history)
        self.send(inputs.CommandTyped(by.id if by else None, line))
        for _, effect in self._history[known:]:
            if isinstance(effect, ReloadAsked):
                self.reload(asked=effect)
        happened = [effect for _, effect in self._history[known:]]
        if by is None:
            return [effect.message for effect in happened if isinstance(effect, Log)]
        return [unstyled(text) for text in _told(by, happened)]

    def advance(self, ticks: int = 1) -> None:
        """Lets time pass. Players stand still, but fall and are knocked about."""
        for _ in range(ticks):
            self.catch_up()
            self._record(self._server.step())

    def send(self, *sent: inputs.Input) -> None:
        """Runs one tick with these inputs. One that the host refuses fails the test."""
        self.catch_up()
        happened = self._server.step(sent)
        self._record(happened)
        for effect in happened:
            if isinstance(effect, InputRefused):
                raise AssertionError(f"{effect.input} was refused: {effect.reason}")

    def effects(self, kind: type[E]) -> list[E]:
        """Every effect of this class so far."""
        return [effect for _, effect in self.timeline(kind)]

    def timeline(self, kind: type[E]) -> list[tuple[int, E]]:
        """As `effects`, each with its tick."""
        self.catch_up()
        return [(tick, effect) for tick, effect in self._history if isinstance(effect, kind)]

    def damage_to(self, victim: "Living | Fighter") -> list[Damaged]:
        return [each for each in self.effects(Damaged) if each.entity == victim.id]

    def entities(self, entity_type: str) -> list[Entity]:
        """The entities of this type that are in the arena now, or in a world that it has copied."""
        worlds = (DEFAULT_SPAWN.world, *self.worlds.copies)
        return [e for w in worlds for e in self.game.world.entities(w) if e.type == entity_type]

    @property
    def log(self) -> list[str]:
        return [line.message for line in self.effects(Log)]

    def catch_up(self) -> None:
        """Records the effects of direct calls to `game`. Every other method does this for you."""
        self._record(self._server.catch_up())

    def _record(self, happened: list[Effect]) -> None:
        self._history.extend((self.tick, effect) for effect in happened)
        for fault in happened:
            if isinstance(fault, PluginFault):
                problem = fault.traceback or fault.error
                raise AssertionError(f"the plugin {fault.plugin} failed in {fault.hook}: {problem}")
            if isinstance(fault, ScriptFault) and not self._allow_script_faults:
                raise AssertionError(f"{fault.place}: in {fault.hook}: {fault.reason}")


class Fighter(Interactions):
    """A player in a test.

    Each method from `mine` to `call_pet` takes one tick, and returns the items that the host gave
    the player, which exclude a block's own drops. Without `at`, they work on a block beside the
    player, which need not be there first.
    """

    player: Player
    """Their entity."""
    id: str
    """That entity's id."""

    def __init__(self, arena: Arena, player: Player) -> None:
        self.player = player
        self.id = player.id
        self._arena = arena
        self._game = arena.game

    def _work(self, sent: list[inputs.Input]) -> list[Item]:
        known = len(self.loot)
        self._arena.send(*sent)
        return self.loot[known:]

    @property
    def health(self) -> float:
        return self.player.health

    def hit(self, boss: Elite, amount: float | None = None, *, share: float = 1.0) -> float:
        """Deals exactly `amount`, or else that `share` of the boss's maximum health.

        It takes no time and skips the formula and hit immunity; powers and plugins still see it.
        Returns what landed.
        """
        amount = boss.max_health * share if amount is None else amount
        landed = self._arena.game.combat.hit(self.player, boss, amount, rounded=False)
        self._arena.catch_up()
        return landed

    def attack(self, target: Entity) -> None:
        """A real swing, which takes a tick. The target must be within reach."""
        self._arena.send(inputs.Attacked(self.id, target.id))

    def shoot(self, target: Living) -> None:
        """A full draw with the main hand, which takes a tick. Advance to see it land."""
        direction = aim(self.player.eyes, target, Vec())
        self._arena.send(inputs.Shot(self.id, direction, _FULL_DRAW_TICKS))

    def equip(self, item: Item | None, slot: Slot = Slot.MAIN_HAND) -> None:
        """Puts an item in a slot, which takes a tick."""
        self._arena.send(inputs.Equipped(self.id, self.player.equipment.with_item(slot, item)))

    def move_to(self, place: Place) -> None:
        """Teleports the player, facing the middle, without running a tick."""
        location = self._arena.at(place)
        self._arena.game.bodies.teleport(
            self.player, location.facing(self._arena.at((0, 0, 0)) - location)
        )
        self._arena.catch_up()

    def command(self, line: str) -> list[str]:
        """Runs a chat command as this player, and returns what they were told."""
        return self._arena.command(line, self)

    @property
    def menu(self) -> Menu | None:
        """The last menu that the player was shown."""
        shown = [it.menu for it in self._arena.effects(MenuShown) if it.player == self.id]
        return shown[-1] if shown else None

    def choose(self, label: str) -> list[str]:
        """Clicks the first entry of `menu` whose label holds this text."""
        entries = self.menu.entries if self.menu else ()
        for entry in entries:
            if label in unstyled(entry.label) and entry.command:
                return self.command(entry.command)
        raise LookupError(f"nothing to click for {label!r} in {[it.label for it in entries]}")

    def leave(self) -> None:
        """Logs out, which takes a tick."""
        self._arena.send(inputs.Left(self.id))

    def xp_gained(self, skill: str, track: str | None = None) -> int:
        """The XP gained so far. With no `track`, SWORDS and the like mean the elite skill."""
        track = track or ("skills" if skill in tuple(Skill) else None)
        gains = [gain for gain in self._arena.effects(XpGained) if track in (None, gain.track)]
        return sum(gain.amount for gain in gains if (gain.player, gain.skill) == (self.id, skill))

    @property
    def loot(self) -> list[Item]:
        return [g.item for g in self._arena.effects(ItemGranted) if g.player == self.id]

    @property
    def messages(self) -> list[str]:
        return _told(self, self._arena.effects(Message))


def _told(fighter: Fighter, effects: Iterable[Effect]) -> list[str]:
    lines = (effect for effect in effects if isinstance(effect, Message))
    return [line.text for line in lines if fighter.id in line.players or not line.players]


def as_content(source: Source | None, previous: Content | None = None) -> Content:
    if source is None:
        return Content.bundled()
    if isinstance(source, Content):
        return source
    if isinstance(source, Mapping):
        return Content.from_texts(source, previous=previous)
    return Content.load(source, previous=previous)

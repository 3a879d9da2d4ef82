"""A flat world in which a test spawns bosses, joins players and lets time pass."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from mobwright.arena.aiming import aim
from mobwright.arena.instances import dungeon_at
from mobwright.arena.party import Member
from mobwright.arena.stage import Stage
from mobwright.content import Content
from mobwright.model import inputs
from mobwright.model.diagnostics import Severity, suggestion
from mobwright.model.effects import (
    Damaged,
    Effect,
    InputRefused,
    ItemGranted,
    Log,
    Message,
    PluginFault,
    ScriptFault,
    XpGained,
)
from mobwright.model.entities import Elite, Entity, Living, Player
from mobwright.model.geometry import Location, Vec
from mobwright.model.inputs import DEFAULT_SPAWN
from mobwright.model.items import Equipment, Item, Slot
from mobwright.model.profiles import Profile
from mobwright.runtime import Host

E = TypeVar("E", bound=Effect)
Place = Location | tuple[float, float, float]
"""A tuple is an offset from the middle of the arena."""
Source = Content | Mapping[str, str] | str | Path

_PLAYER_OFFSET = (2, 0, 0)
_FULL_DRAW_TICKS = 25


class Arena:
    """`content` is a `Content`, a data folder, or the text of each file by its path.

    A plugin's fault fails the test at once. So does a script's, unless `allow_script_faults`.
    With a `difficulty` (normal, hard or mythic) the arena is an instance. The other arguments
    are those of `Host`.
    """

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
    ) -> None:
        self.content = as_content(content)
        self.host = Host(
            self.content, seed, enable=enable, disable=disable, plugins=plugins, explain=True
        )
        self.game = self.host.game
        dungeon = dungeon_at(None, difficulty) if difficulty else None
        self.match = self.game.matches.open(DEFAULT_SPAWN.world, practice=practice, dungeon=dungeon)
        self._stage = Stage(self.host, DEFAULT_SPAWN, None)
        self._allow_script_faults = allow_script_faults
        self._history: list[tuple[int, Effect]] = []
        self.catch_up()

    @property
    def tick(self) -> int:
        return self.game.clock.tick

    def at(self, place: Place) -> Location:
        return place if isinstance(place, Location) else DEFAULT_SPAWN.shifted(*place)

    def spawn(self, boss: str, *, level: int | None = None, at: Place = (0, 0, 0)) -> Elite:
        """Takes no time. `level` replaces the file's."""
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
        profile: Profile | None = None,
    ) -> "Fighter":
        """Takes a tick. They face the middle, with a sword and armour of their level by default."""
        location = self.at(at)
        info = inputs.PlayerInfo(
            name,
            location=location.facing(DEFAULT_SPAWN - location),
            equipment=Member(name, level).equipment if equipment is None else equipment,
            base_level=level,
            permissions=frozenset(permissions),
        )
        self.send(inputs.Joined(info, profile or Profile()))
        player = self._stage.avatars[info.id].player
        self.game.matches.admit(self.match, [player])
        return Fighter(self, player)

    def advance(self, ticks: int = 1) -> None:
        """Lets time pass. Players stand still, but fall and are knocked about."""
        for _ in range(ticks):
            self.catch_up()
            self._record(self._stage.step())

    def send(self, *sent: inputs.Input) -> None:
        """Runs one tick with these inputs. One that the host refuses fails the test."""
        self.catch_up()
        happened = self._stage.step(sent)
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
        """Those of this type that are in the arena now."""
        return [e for e in self.game.world.entities(DEFAULT_SPAWN.world) if e.type == entity_type]

    @property
    def log(self) -> list[str]:
        return [line.message for line in self.effects(Log)]

    def catch_up(self) -> None:
        """Takes in what was done through `game`. Every other method does this by itself."""
        self._record(self._stage.catch_up())

    def _record(self, happened: list[Effect]) -> None:
        self._history.extend((self.tick, effect) for effect in happened)
        for fault in happened:
            if isinstance(fault, PluginFault):
                problem = fault.traceback or fault.error
                raise AssertionError(f"the plugin {fault.plugin} failed in {fault.hook}: {problem}")
            if isinstance(fault, ScriptFault) and not self._allow_script_faults:
                raise AssertionError(f"{fault.place}: in {fault.hook}: {fault.reason}")


class Fighter:
    """A player in a test. `player` is the engine's own record of them."""

    def __init__(self, arena: Arena, player: Player) -> None:
        self.player = player
        self.id = player.id
        self._arena = arena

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
        """Takes a tick."""
        self._arena.send(inputs.Equipped(self.id, self.player.equipment.with_item(slot, item)))

    def move_to(self, place: Place) -> None:
        """Takes no time. They face the middle."""
        location = self._arena.at(place)
        self._arena.game.bodies.teleport(self.player, location.facing(DEFAULT_SPAWN - location))
        self._arena.catch_up()

    def xp_gained(self, skill: str) -> int:
        gains = self._arena.effects(XpGained)
        return sum(gain.amount for gain in gains if (gain.player, gain.skill) == (self.id, skill))

    @property
    def loot(self) -> list[Item]:
        return [g.item for g in self._arena.effects(ItemGranted) if g.player == self.id]

    @property
    def messages(self) -> list[str]:
        told = self._arena.effects(Message)
        return [line.text for line in told if self.id in line.players or not line.players]


def as_content(source: Source | None) -> Content:
    if source is None:
        return Content.bundled()
    if isinstance(source, Content):
        return source
    return Content.from_texts(source) if isinstance(source, Mapping) else Content.load(source)

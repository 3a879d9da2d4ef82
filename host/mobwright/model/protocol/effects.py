"""What the host tells a driver has happened. Plain immutable data: entities go by id."""

from collections.abc import Mapping

import attrs

from mobwright.model.commands import Menu
from mobwright.model.items.items import Equipment, Item, Slot
from mobwright.model.persistence.records import Record
from mobwright.model.rules.events import WorkingLine
from mobwright.model.rules.matches import MatchState, Outcome
from mobwright.model.world.causes import Cause
from mobwright.model.world.geometry import Location, Vec


@attrs.frozen
class Effect:
    """The base class of everything that the host tells a driver."""


@attrs.frozen
class Spawned(Effect):
    """A plain mob, a projectile or an item. `owner` launched it, and `looks` is as `Appearance`."""

    entity: str
    entity_type: str
    name: str
    location: Location
    velocity: Vec
    owner: str | None = None
    looks: Mapping[str, object] = attrs.Factory(dict)


@attrs.frozen
class EliteSpawned(Effect):
    """An elite has a body: its first, or that of a new phase, which replaces the last."""

    entity: str
    entity_type: str
    name: str
    location: Location
    boss: str
    level: int
    phase: int
    health: float
    max_health: float
    summoner: str | None = None


@attrs.frozen
class LevelChanged(Effect):
    """A boss of `level: dynamic` has followed the players near it. Its name may show the level."""

    entity: str
    level: int
    name: str


@attrs.frozen
class Removed(Effect):
    """It leaves the world."""

    entity: str


@attrs.frozen
class Teleported(Effect):
    entity: str
    location: Location
    absolute: bool = False
    """Content named the place by its coordinates."""


@attrs.frozen
class Pushed(Effect):
    """A player's velocity is now this. The driver moves them and reports back."""

    player: str
    velocity: Vec


@attrs.frozen
class Mounted(Effect):
    """With no `vehicle` it dismounts."""

    entity: str
    vehicle: str | None


@attrs.frozen
class Damaged(Effect):
    """`health` is what is left."""

    entity: str
    amount: float
    cause: Cause
    attacker: str | None
    health: float
    max_health: float
    critical: bool = False
    scripted: bool = False
    """A power or a plugin dealt it, and no ordinary attack."""
    working: tuple[WorkingLine, ...] = ()
    """Empty unless the host explains."""


@attrs.frozen
class DamageCancelled(Effect):
    """`by` is a plugin, a power's file, or one of the host's own reasons."""

    entity: str
    cause: Cause
    attacker: str | None
    by: str


@attrs.frozen
class Healed(Effect):
    entity: str
    amount: float
    health: float


@attrs.frozen
class HealthSet(Effect):
    """Its health or its maximum has changed, by neither a hit nor a heal."""

    entity: str
    health: float
    max_health: float


@attrs.frozen
class Died(Effect):
    """A mob's `Removed` follows."""

    entity: str
    cause: Cause
    killer: str | None
    vanilla_loot: bool = True
    """Whether it leaves Minecraft's own drops and XP orbs."""


@attrs.frozen
class StatusApplied(Effect):
    """A potion effect, `BURNING` or a plugin's own. Levels count from 1; no `ticks` is for good."""

    entity: str
    status: str
    level: int
    ticks: int | None


@attrs.frozen
class StatusEnded(Effect):
    entity: str
    status: str


@attrs.frozen
class EquipmentSet(Effect):
    """What a mob wears and holds."""

    entity: str
    equipment: Equipment


@attrs.frozen
class ItemWorn(Effect):
    """The item in this slot loses so many points of `durability`."""

    player: str
    slot: Slot
    durability: int


@attrs.frozen
class BlockSet(Effect):
    """`data` is a block state, as in `minecraft:oak_log[axis=x]`."""

    location: Location
    material: str
    data: str | None = None
    temporary: bool = False
    """Another is to undo it. A driver that outlives the host undoes it itself."""


@attrs.frozen
class TimeOfDaySet(Effect):
    world: str
    time: int


@attrs.frozen
class WeatherSet(Effect):
    """`weather` is CLEAR, RAIN or THUNDER."""

    world: str
    weather: str
    ticks: int


@attrs.frozen
class Message(Effect):
    """A chat line, with `&` colour codes. With no `players` it is for the whole server."""

    text: str = attrs.field(validator=attrs.validators.instance_of(str))
    players: tuple[str, ...] = ()


@attrs.frozen
class MenuShown(Effect):
    """When the player chooses an entry, send its command as `CommandTyped`."""

    player: str
    menu: Menu


@attrs.frozen
class ReloadAsked(Effect):
    """A player, or with None the console, wants the content read again. Send `ContentReloaded`."""

    player: str | None


@attrs.frozen
class CommandIssued(Effect):
    """Content asks for a server command, as `player` or else as the console."""

    command: str
    player: str | None = None


@attrs.frozen
class XpGained(Effect):
    """It is already credited, and any message about it comes by itself."""

    player: str
    track: str
    skill: str
    amount: int
    level: int
    levels_gained: int = 0
    working: tuple[WorkingLine, ...] = ()


@attrs.frozen
class ItemGranted(Effect):
    """An item for a player: on the ground at `location`, or else into the inventory."""

    player: str
    item: Item
    location: Location | None = None


@attrs.frozen
class CoinsGained(Effect):
    """They are already credited. `location` is where to show them falling."""

    player: str
    amount: int
    location: Location | None = None


@attrs.frozen
class MatchChanged(Effect):
    """A dungeon run or a trial has moved on."""

    match: str
    state: MatchState
    outcome: Outcome | None


@attrs.frozen
class Save(Effect):
    """What has gone to storage as one transaction: records by player and key, pages by key and
    name. A page of None is deleted.
    """

    number: int
    records: Mapping[str, Mapping[str, Record]]
    grants: tuple[ItemGranted, ...] = ()
    pages: Mapping[str, Mapping[str, Record | None]] = attrs.Factory(dict)


@attrs.frozen
class Log(Effect):
    message: str = attrs.field(validator=attrs.validators.instance_of(str))
    level: str = attrs.field(default="info", validator=attrs.validators.instance_of(str))


@attrs.frozen
class Unsupported(Effect):
    """The fight called for something that Mobwright cannot play."""

    what: str


@attrs.frozen
class SummonMissed(Effect):
    """The Lua power in `file` has asked for a boss that does not exist. It is told once."""

    file: str
    boss: str


@attrs.frozen
class ScriptFault(Effect):
    """A power was rejected or stopped, or was refused something past a limit."""

    file: str
    line: int | None
    hook: str
    reason: str
    boss: str | None = None
    traceback: tuple[str, ...] = ()

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@attrs.frozen
class PluginFault(Effect):
    """A plugin raised. The same fault is reported again only at its 10th time, its 100th, ..."""

    plugin: str
    hook: str
    error: str
    count: int = 1
    traceback: str = ""


@attrs.frozen
class InputRefused(Effect):
    input: str
    reason: str


@attrs.frozen
class Enlisted(Effect):
    """A mob now serves this player; with None, nobody."""

    entity: str
    master: str | None


@attrs.frozen
class ReportMade(Effect):
    """Plain text, for the driver to write to a new file in `logs/<kind>/`."""

    kind: str = attrs.field(validator=attrs.validators.matches_re(r"\w+"))
    text: str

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
    """A plain mob, a projectile or an item has spawned. `looks` has traits as in `Appearance`."""

    entity: str
    entity_type: str
    name: str
    location: Location
    velocity: Vec
    owner: str | None = None
    """The entity that launched it."""
    looks: Mapping[str, object] = attrs.Factory(dict)


@attrs.frozen
class EliteSpawned(Effect):
    """An elite has spawned, or has entered a new phase and replaces its earlier self."""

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
    """An entity has left the world."""

    entity: str


@attrs.frozen
class Teleported(Effect):
    entity: str
    location: Location
    absolute: bool = False
    """The content gave the destination as coordinates."""


@attrs.frozen
class Pushed(Effect):
    """A player's velocity is now this. The driver moves them and reports back."""

    player: str
    velocity: Vec


@attrs.frozen
class Mounted(Effect):
    """An entity has mounted a vehicle, or has dismounted if `vehicle` is None."""

    entity: str
    vehicle: str | None


@attrs.frozen
class Damaged(Effect):
    """An entity has taken damage. `health` is what it has left."""

    entity: str
    amount: float
    cause: Cause
    attacker: str | None
    health: float
    max_health: float
    critical: bool = False
    scripted: bool = False
    """A power or a plugin dealt it, and not an ordinary attack."""
    working: tuple[WorkingLine, ...] = ()
    """The breakdown of the amount. It is empty unless the host has `explain` on."""


@attrs.frozen
class DamageCancelled(Effect):
    """Damage was prevented. `by` is a plugin, a power's file, or one of the host's own reasons."""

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
    """An entity's health or maximum health has changed, other than by damage or healing."""

    entity: str
    health: float
    max_health: float


@attrs.frozen
class Died(Effect):
    """An entity has died. For a mob, `Removed` follows."""

    entity: str
    cause: Cause
    killer: str | None
    vanilla_loot: bool = True
    """Whether it leaves Minecraft's own drops and XP orbs."""


@attrs.frozen
class StatusApplied(Effect):
    """An entity has a potion effect, `BURNING` or a plugin's status. No `ticks` means endless."""

    entity: str
    status: str
    level: int
    """Counts from 1."""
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
    """The item in this slot loses this many points of `durability`."""

    player: str
    slot: Slot
    durability: int


@attrs.frozen
class BlockSet(Effect):
    """The driver must place a block. `data` is its state, such as `minecraft:oak_log[axis=x]`."""

    location: Location
    material: str
    data: str | None = None
    temporary: bool = False
    """A later `BlockSet` will undo it. If the host stops first, the driver must undo it."""


@attrs.frozen
class TimeOfDaySet(Effect):
    world: str
    time: int


@attrs.frozen
class WeatherSet(Effect):
    """The driver must set a world's weather to CLEAR, RAIN or THUNDER."""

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
    """Shows a menu. When the player chooses an entry, send its command as `CommandTyped`."""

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
    """A player has gained XP. It is already stored, and any chat message is sent separately."""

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
    """A player has been paid coins. `location` is where to show them falling."""

    player: str
    amount: int
    location: Location | None = None


@attrs.frozen
class MatchChanged(Effect):
    """A dungeon run or a trial has entered a new state."""

    match: str
    state: MatchState
    outcome: Outcome | None


@attrs.frozen
class Save(Effect):
    """Changed data, which storage must write in one transaction."""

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
    """The Lua power in `file` has asked for a boss that does not exist. It is reported once."""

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
    """A plugin raised an exception. Repeats are reported only the 10th time, 100th and so on."""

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
    """A mob is now this player's companion, or nobody's if `master` is None."""

    entity: str
    master: str | None


@attrs.frozen
class ReportMade(Effect):
    """Plain text, for the driver to write to a new file in `logs/<kind>/`."""

    kind: str = attrs.field(validator=attrs.validators.matches_re(r"\w+"))
    text: str

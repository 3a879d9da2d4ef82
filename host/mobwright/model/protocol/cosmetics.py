"""Effects that change nothing in the game. A host whose driver shows none makes none."""

from collections.abc import Mapping

import attrs

from mobwright.model.protocol.effects import Effect
from mobwright.model.world.geometry import Location, Vec


@attrs.frozen
class Cosmetic(Effect):
    """The base class of the effects that only show something, and change nothing in the game."""


@attrs.frozen
class EntityMoved(Cosmetic):
    entity: str
    location: Location


@attrs.frozen
class Particles(Cosmetic):
    """Shows `count` particles at each location. With a count of 0, `spread` is their direction."""

    particle: str
    locations: tuple[Location, ...]
    count: int = 1
    spread: Vec = attrs.Factory(Vec)
    speed: float = 0.0
    colors: tuple[tuple[int, int, int], ...] = ()
    directions: tuple[Vec, ...] = ()
    """One for each location, in place of `spread`, if they do not all fly the same way."""


@attrs.frozen
class Sound(Cosmetic):
    """Plays a sound for all who are near, or for one `player` alone."""

    sound: str
    location: Location
    volume: float = 1.0
    pitch: float = 1.0
    player: str | None = None


@attrs.frozen
class Title(Cosmetic):
    player: str
    title: str
    subtitle: str = ""
    fade_in_ticks: int = 10
    stay_ticks: int = 40
    fade_out_ticks: int = 10


@attrs.frozen
class ActionBar(Cosmetic):
    """Shows text above a player's hotbar. With no `ticks`, it fades in Minecraft's usual time."""

    player: str
    text: str
    ticks: int | None = None


@attrs.frozen
class BossBar(Cosmetic):
    """Shows the player's bar of this `key`, or changes it."""

    player: str
    key: str
    text: str
    progress: float = 1.0
    color: str = "WHITE"
    style: str = "SOLID"


@attrs.frozen
class BossBarHidden(Cosmetic):
    player: str
    key: str


@attrs.frozen
class Label(Cosmetic):
    """A line above an entity's head, for others to see. None takes the line of this `key` away."""

    entity: str
    text: str | None
    key: str = ""


@attrs.frozen
class Popup(Cosmetic):
    """Text that floats at a place for a moment, for one player."""

    player: str
    location: Location
    text: str


@attrs.frozen
class BlockShown(Cosmetic):
    """One player sees this block, which is not there. None shows them the real one again."""

    player: str
    location: Location
    material: str | None


@attrs.frozen
class GroundCracked(Cosmetic):
    """Makes the ground look broken for a time. The driver chooses any value that is None."""

    key: str
    location: Location
    ticks: int
    radius: float | None = None
    intensity: float | None = None
    view_range: float | None = None
    seed: int | None = None


@attrs.frozen
class GroundMended(Cosmetic):
    """Ends the `GroundCracked` of this `key` early."""

    key: str


@attrs.frozen
class Appearance(Cosmetic):
    """Traits of an entity that no rule reads, such as `glowing`, `size` or `animation`."""

    entity: str
    traits: Mapping[str, object]


@attrs.frozen
class HudGauge:
    name: str
    amount: float
    maximum: float


@attrs.frozen
class HudCard:
    """One ability in the combat display."""

    icon: str
    """The ability's id."""
    name: str
    cost: float
    affordable: bool
    """If not, the card is drawn dim, with a red cost and a grey icon."""
    keys: str
    """The keys that cast it while the player is choosing, such as "LMB/2"."""


@attrs.frozen
class CombatHud(Cosmetic):
    """Replaces a player's combat display. With no class, it has only health and notices."""

    player: str
    health: HudGauge
    xp: HudGauge | None = None
    """Named for the active form: the XP gained at its `level`, out of what the next one takes."""
    level: int = 0
    resource: HudGauge | None = None
    cards: tuple[HudCard, ...] = ()
    prompting: bool = False
    """The player is choosing an ability, so each card shows its keys and its name."""
    notice: str | None = None


@attrs.frozen
class CombatHudHidden(Cosmetic):
    player: str

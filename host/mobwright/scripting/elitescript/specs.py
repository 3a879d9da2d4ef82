"""Scripts as data. A field is named after its key, and has the default of that key."""

import enum
from collections.abc import Mapping
from typing import Any

import attrs

from mobwright._core import RandomStream
from mobwright.model.rules.triggers import Trigger
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.zones.figures import MOVING_FORMS, POINTED_FORMS, Anchors, Figures
from mobwright.scripting.zones.shapes import Shape
from mobwright.scripting.zones.zone import Filter

_ANYWHERE = Location("", 0, 0, 0)


@attrs.frozen
class Whole:
    """A whole number, or with `high` a range that is drawn from at each use."""

    low: int
    high: int | None = None

    def draw(self, random: RandomStream) -> int:
        return self.low if self.high is None else random.integer(self.low, self.high)


@attrs.frozen
class Real:
    """As `Whole`. EliteMobs draws up to `high + 1`, and content is tuned to that."""

    low: float
    high: float | None = None

    def draw(self, random: RandomStream) -> float:
        if self.high is None:
            return self.low
        return self.low + (self.high + 1 - self.low) * random.fraction()


@attrs.frozen
class Scatter:
    """An offset of which at least one part is a range."""

    parts: tuple[Real, ...]

    def draw(self, random: RandomStream) -> Vec:
        return Vec(*(part.draw(random) for part in self.parts))


class TargetType(enum.StrEnum):
    SELF = "SELF"
    SELF_SPAWN = "SELF_SPAWN"
    DIRECT_TARGET = "DIRECT_TARGET"
    NEARBY_PLAYERS = "NEARBY_PLAYERS"
    NEARBY_MOBS = "NEARBY_MOBS"
    NEARBY_ELITES = "NEARBY_ELITES"
    WORLD_PLAYERS = "WORLD_PLAYERS"
    ALL_PLAYERS = "ALL_PLAYERS"
    LOCATION = "LOCATION"
    LOCATIONS = "LOCATIONS"
    LANDING_LOCATION = "LANDING_LOCATION"
    ZONE_FULL = "ZONE_FULL"
    ZONE_BORDER = "ZONE_BORDER"
    INHERIT_SCRIPT_ZONE_FULL = "INHERIT_SCRIPT_ZONE_FULL"
    INHERIT_SCRIPT_ZONE_BORDER = "INHERIT_SCRIPT_ZONE_BORDER"
    INHERIT_SCRIPT_TARGET = "INHERIT_SCRIPT_TARGET"
    ACTION_TARGET = "ACTION_TARGET"


WRITTEN_PLACES = (TargetType.LOCATION, TargetType.LOCATIONS)
PLACES = (*WRITTEN_PLACES, TargetType.LANDING_LOCATION)
OWN_ZONE = (TargetType.ZONE_FULL, TargetType.ZONE_BORDER)
INHERITED_ZONE = (TargetType.INHERIT_SCRIPT_ZONE_FULL, TargetType.INHERIT_SCRIPT_ZONE_BORDER)
ZONES = (*OWN_ZONE, *INHERITED_ZONE)
BORDERS = (TargetType.ZONE_BORDER, TargetType.INHERIT_SCRIPT_ZONE_BORDER)
INHERITED = (*INHERITED_ZONE, TargetType.INHERIT_SCRIPT_TARGET)


@attrs.frozen(kw_only=True, eq=False)
class Target:
    target_type: TargetType = TargetType.SELF
    range: Real = Real(20)
    locations: tuple[Location, ...] = ()
    offset: Vec | Scatter | None = None
    relative_offset: "RelativeVector | None" = None
    track: bool = True
    coverage: Real | None = None


SELF = Target()
NOTHING = Target(target_type=TargetType.LOCATIONS)


@attrs.frozen(kw_only=True)
class RelativeVector:
    source_target: Target = NOTHING
    destination_target: Target = NOTHING
    normalize: bool = False
    multiplier: Real = Real(1)
    offset: Vec | Scatter | None = None


@attrs.frozen(kw_only=True)
class ZoneSpec:
    figures: Figures
    """With the low end of each range."""
    ranges: Mapping[str, Real | Whole]
    """The figures that are drawn each time that it is built."""
    filter: Filter = Filter.PLAYER
    target: Target = SELF
    target2: Target = NOTHING
    final_target: Target = NOTHING
    final_target2: Target = NOTHING

    def draw(self, random: RandomStream) -> Figures:
        drawn: dict[str, Any] = {name: each.draw(random) for name, each in self.ranges.items()}
        return attrs.evolve(self.figures, **drawn) if drawn else self.figures

    @property
    def animated(self) -> bool:
        lasts = self.figures.animation_duration > 0 or "animation_duration" in self.ranges
        return lasts and self.figures.shape in MOVING_FORMS

    @property
    def ends(self) -> tuple[Target, ...]:
        """The targets that say where it lies."""
        pointed = self.figures.shape in POINTED_FORMS
        return (self.target, self.target2) if pointed else (self.target,)

    @property
    def fewest_cells(self) -> int:
        """What is known, without a world, of the cost of filling one of its shapes."""
        shape = self.figures.place(Anchors(_ANYWHERE, _ANYWHERE))
        return shape.cells if isinstance(shape, Shape) and len(self.ends) == 1 else 0


@attrs.frozen(kw_only=True)
class ParticleSpec:
    particle: str = "FLAME"
    amount: Whole = Whole(1)
    x: Real = Real(0.01)
    y: Real = Real(0.01)
    z: Real = Real(0.01)
    speed: Real = Real(0.01)
    red: Whole = Whole(255)
    green: Whole = Whole(255)
    blue: Whole = Whole(255)
    to_red: Whole = Whole(255)
    to_green: Whole = Whole(255)
    to_blue: Whole = Whole(255)
    relative_vector: RelativeVector | None = None


@attrs.frozen(kw_only=True)
class Conditions:
    """A test that is None or empty is not made."""

    target: Target = SELF
    blocking: bool = False
    is_alive: bool | None = None
    has_tags: tuple[str, ...] = ()
    does_not_have_tags: tuple[str, ...] = ()
    location_is_air: bool | None = None
    is_on_floor: bool | None = None
    is_standing_on_material: str | None = None
    target_count_lower_than: Whole | None = None
    target_count_greater_than: Whole | None = None
    random_chance: Real | None = None
    inverted: frozenset[str] = frozenset()
    """The tests that must fail, by the names of their fields."""


@attrs.frozen(kw_only=True, eq=False)
class Action:
    action: str
    line: int
    target: Target = SELF
    final_target: Target = NOTHING
    wait: Whole = Whole(0)
    repeat_every: Whole = Whole(0)
    times: Whole = Whole(-1)
    conditions: Conditions | None = None
    scripts: tuple[str, ...] = ()
    landing_scripts: tuple[str, ...] = ()
    only_run_one_script: bool = False
    debug: bool = False
    overfills: bool = False
    """Whether it fills a zone that is too large wherever it lies."""

    duration: Whole = Whole(0)
    s_value: str = ""
    b_value: bool = False
    v_value: Vec | None = None
    relative_vector: RelativeVector | None = None
    amount: Real = Real(1)
    multiplier: Real = Real(1)
    potion_effect_type: str = ""
    amplifier: Whole = Whole(0)
    velocity: Real = Real(1)
    invulnerable: bool = True
    scale: Real = Real(1)
    tags: tuple[str, ...] = ()
    material: str = "TARGET"
    firework_effects: tuple[tuple[str, ...], ...] = ()
    firework_effect_type: str = "BALL_LARGE"
    firework_effect_types: tuple[str, ...] = ()
    flicker: bool = True
    with_trail: bool = True
    power: Whole = Whole(10)
    time: Whole = Whole(0)
    weather: str = "CLEAR"
    title: str = ""
    subtitle: str = ""
    fade_in: Whole = Whole(1)
    fade_out: Whole = Whole(1)
    bar_color: str = "WHITE"
    bar_style: str = "SOLID"
    volume: Real = Real(1)
    pitch: Real = Real(1)
    particles: tuple[ParticleSpec, ...] = ()

    @property
    def counted_as(self) -> str:
        """Its name under `unsupported`, if it cannot be played."""
        return f"eliteScript.{self.action}"


@attrs.frozen(kw_only=True)
class Cooldowns:
    local_ticks: Whole = Whole(0)
    global_ticks: Whole = Whole(0)

    @property
    def gate(self) -> bool:
        """A script with neither cooldown runs even during the boss's global one."""
        return any((each.high or each.low) > 0 for each in (self.local_ticks, self.global_ticks))


@attrs.frozen(kw_only=True, eq=False)
class Script:
    name: str
    line: int
    events: tuple[Trigger, ...] = ()
    conditions: Conditions | None = None
    zone: ZoneSpec | None = None
    actions: tuple[Action, ...] = ()
    cooldowns: Cooldowns | None = None
    inherits: bool = False
    """Whether any of its targets is one of its caller's."""

"""What the driver tells of the open world."""

import attrs

from mobwright.model.geometry import Location
from mobwright.model.inputs import DEFAULT_SPAWN, Input
from mobwright.model.limits import MAX_LEVEL


@attrs.frozen
class WildsNews(Input):
    pass


@attrs.frozen
class NaturalSpawn(WildsNews):
    """The world is spawning a mob, which may become an elite.

    If it does, an `EliteSpawned` with this `id` follows, and the elite takes the mob's place.
    Otherwise the mob stays the driver's own, unless it is to be `hosted` as a plain mob.
    """

    entity_type: str
    location: Location = DEFAULT_SPAWN
    id: str | None = None
    hosted: bool = attrs.field(default=False, kw_only=True)
    from_spawner: bool = attrs.field(default=False, kw_only=True)
    """Or from an egg, or built. The mob then has the flag `bred`."""
    view_distance: int = attrs.field(default=0, kw_only=True)
    """The server's, in chunks."""
    world_spawn: Location | None = attrs.field(default=None, kw_only=True)
    """From where distance counts, in a world whose levels go by it. By default x = z = 0."""
    region_levels: tuple[int, int] = attrs.field(default=(1, MAX_LEVEL), kw_only=True)
    """The lowest and the highest level that a region here allows."""


@attrs.frozen
class WeatherChanged(WildsNews):
    """`weather` is CLEAR, RAIN or THUNDER, until the next such news."""

    world: str
    weather: str

"""Terrain impacts: cracks that are only drawn on the ground."""

from typing import Annotated

import attrs

from mobwright.model.protocol.cosmetics import GroundCracked, GroundMended
from mobwright.model.world.geometry import Location
from mobwright.scripting.actions import shows
from mobwright.scripting.lua.api.players import new_key
from mobwright.scripting.lua.api.world import point, world
from mobwright.scripting.lua.binding import Kind, Table
from mobwright.scripting.lua.calls import Call

impact = Kind("TerrainImpact", "Cracks in the ground, which change no block.")


@attrs.frozen
class ImpactOptions:
    radius: float | None = None
    intensity: float | None = None
    duration_ticks: int = 60
    view_range: float | None = None
    seed: int | None = None


@attrs.define
class _Crack:
    key: str
    until_tick: int


@world.cosmetic
def terrain_impact_at_location(
    call: Call, _: None, location: Location, options: ImpactOptions
) -> Annotated[Table, impact]:
    """Makes the ground look cracked for a while."""
    key, ticks = new_key(call), max(options.duration_ticks, 1)
    looks = options.radius, options.intensity, options.view_range, options.seed
    shows.show(call.instance, GroundCracked(key, location, ticks, *looks))
    return Table(impact, _Crack(key, call.game.clock.tick + ticks))


@world.cosmetic
def terrain_impact(
    call: Call, _: None, x: float, y: float, z: float, options: ImpactOptions
) -> Annotated[Table, impact]:
    """As `terrain_impact_at_location`."""
    return terrain_impact_at_location(call, None, point(call, x, y, z), options)


@impact.field
def id_(call: Call, crack: _Crack) -> str:
    """No other impact has the same."""
    return crack.key


@impact.query
def is_active(call: Call, crack: _Crack) -> bool:
    """Whether it still shows."""
    return call.game.clock.tick < crack.until_tick


@impact.cosmetic
def remove(call: Call, crack: _Crack) -> None:
    """Ends it early."""
    if is_active(call, crack):
        crack.until_tick = call.game.clock.tick
        call.game.display.show(GroundMended(crack.key))

"""Sounds, by a key such as `block.anvil.land` or by Bukkit's constant."""

import attrs

from mobwright.model.world.entities import Living
from mobwright.model.world.geometry import Location
from mobwright.scripting.actions import shows
from mobwright.scripting.lua.api.living import living
from mobwright.scripting.lua.api.world import point, world
from mobwright.scripting.lua.calls import Call


@attrs.frozen
class SoundOptions:
    volume: float = 1.0
    pitch: float = 1.0


@living.cosmetic
def play_sound_at_self(
    call: Call, entity: Living, sound: str, volume: float | SoundOptions = 1, pitch: float = 1
) -> None:
    """Plays a sound where it stands. A table may give both the volume and the pitch."""
    options = volume if isinstance(volume, SoundOptions) else SoundOptions(volume, pitch)
    shows.play_sound(call.instance, sound, entity.location, options.volume, options.pitch)


living.alias("play_sound_at_entity", of="play_sound_at_self")


@world.cosmetic
def play_sound_at_location(
    call: Call, _: None, location: Location, sound: str, volume: float = 1, pitch: float = 1
) -> None:
    """Plays a sound for all who are near."""
    shows.play_sound(call.instance, sound, location, volume, pitch)


@world.cosmetic
def play_sound(
    call: Call,
    _: None,
    sound: str,
    x: float,
    y: float,
    z: float,
    volume: float = 1,
    pitch: float = 1,
) -> None:
    """As `play_sound_at_location`."""
    shows.play_sound(call.instance, sound, point(call, x, y, z), volume, pitch)

"""Real rockets, whose bursts hurt."""

import attrs

from mobwright.model.world.entities import Entity
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.actions import shows, summoning
from mobwright.scripting.actions.missiles import FIREWORK_COLORS, FIREWORK_TYPES
from mobwright.scripting.actions.shows import BRIGHTEST, color_of
from mobwright.scripting.lua.api.world import point, world
from mobwright.scripting.lua.calls import Call


@attrs.frozen
class Color:
    red: int = attrs.field(default=BRIGHTEST, metadata={"also": 1})
    green: int = attrs.field(default=BRIGHTEST, metadata={"also": 2})
    blue: int = attrs.field(default=BRIGHTEST, metadata={"also": 3})


@attrs.frozen
class FireworkEffect:
    """A colour's name that is unknown is white."""

    type: str = "BALL_LARGE"
    colors: list[str | Color] = attrs.Factory(list)
    fade_colors: list[str | Color] = attrs.Factory(list)
    flicker: bool = True
    trail: bool = True


@attrs.frozen
class FireworkSpec(FireworkEffect):
    """With no `effects`, it is its own one effect."""

    power: int = 1
    velocity: Vec | None = None
    shot_at_angle: bool = True
    effects: list[FireworkEffect] = attrs.Factory(list)


def _color(color: str | Color) -> str | shows.Color:
    if isinstance(color, Color):
        return color_of(color.red, color.green, color.blue)
    return color.upper() if color.upper() in FIREWORK_COLORS else "WHITE"


def _burst(effect: FireworkEffect) -> summoning.Burst:
    return summoning.Burst(
        effect.type.upper() if effect.type.upper() in FIREWORK_TYPES else "BALL_LARGE",
        tuple(map(_color, effect.colors)),
        tuple(map(_color, effect.fade_colors)),
        effect.flicker,
        effect.trail,
    )


@world.action
def spawn_fireworks_at_location(
    call: Call, _: None, location: Location, spec: FireworkSpec
) -> Entity:
    """A rocket that flies for about 10 ticks for each of `power` + 1."""
    bursts = [_burst(effect) for effect in spec.effects or [spec]]
    return summoning.launch_firework(
        call.instance, location, bursts, spec.power, spec.velocity, at_angle=spec.shot_at_angle
    )


@world.action
def spawn_firework(
    call: Call,
    _: None,
    x: float,
    y: float,
    z: float,
    colors: list[str],
    type: str = "BALL",
    power: int = 1,
) -> None:
    """A rocket with one effect, which is launched on the next tick."""
    at, spec = point(call, x, y, z), FireworkSpec(type, [*colors], power=power)
    call.instance.later(1, lambda: spawn_fireworks_at_location(call, None, at, spec))

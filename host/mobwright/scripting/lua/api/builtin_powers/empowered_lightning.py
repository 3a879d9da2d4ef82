"""The world method behind the `ender_dragon_empowered_lightning` power."""

from mobwright.model.world.entities import Payload
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.actions import shows
from mobwright.scripting.lua import routines
from mobwright.scripting.lua.api.world import world
from mobwright.scripting.lua.calls import Call

_WARNING_TICKS = 60
_WARNING_INTERVAL_TICKS = 5
_WARNING = shows.Puff("SOUL_FIRE_FLAME", 15, Vec(0.5, 1.5, 0.5), 0.05)
_FIREBALL = Payload(power=5)
_FIREBALL_VELOCITY = Vec(0, -3, 0)


@world.action
def run_empowered_lightning_task_at_location(call: Call, _: None, location: Location) -> None:
    """Warns for 60 ticks; then lightning strikes, and a fireball of yield 5 comes down on it."""
    game, above = call.game, location.shifted(y=1)

    def gather(age: int) -> bool:
        if age == _WARNING_TICKS:
            game.combat.lightning(location)
            # Like the bolt it is nobody's, so it hurts by Minecraft's rules and spares no boss.
            game.spawns.entity("FIREBALL", above, velocity=_FIREBALL_VELOCITY, payload=_FIREBALL)
        elif age % _WARNING_INTERVAL_TICKS == 1:
            shows.draw(call.instance, _WARNING, [above])
        return True

    routines.repeat(call, gather, ticks=_WARNING_TICKS)

"""Particles that each fly their own way."""

from collections.abc import Sequence

import attrs

from mobwright.model.protocol.cosmetics import Particles
from mobwright.model.world import names
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.actions.shows import Puff, show_particles
from mobwright.scripting.instance import Instance


def show_streams(power: Instance, puff: Puff, flights: Sequence[tuple[Location, Vec]]) -> None:
    """One effect for all of them. The puff's count and spread give way to the directions."""
    name = names.particles().find(puff.particle)
    if not (name and flights and power.game.display.cosmetics):
        return
    places, directions = zip(*flights, strict=True)
    # Dust hangs where it is put; what matters about it is its colour.
    if len(set(directions)) == 1 or name.startswith("DUST"):
        show_particles(power, attrs.evolve(puff, count=0, spread=directions[0]), places)
    elif power.allowance.try_spend("particles", len(places)):
        shown = Particles(name, places, 0, speed=puff.speed, directions=directions)
        power.game.display.show(shown)

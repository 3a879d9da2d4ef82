"""Shows particle sections at a target's places, for SPAWN_PARTICLE and for Lua."""

from collections.abc import Callable, Sequence

from mobwright._core import RandomStream
from mobwright.model.rules.work import PARTICLE_PLACE, SHOW
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.actions import shows
from mobwright.scripting.elitescript import specs
from mobwright.scripting.elitescript.scope import Scope
from mobwright.scripting.elitescript.specs import ParticleSpec, Target, Whole
from mobwright.scripting.zones.samples import moved

_TO_MIDDLE_OF_BLOCK = Vec(0.5, 0, 0.5)


def show(
    scope: Scope, particles: Sequence[ParticleSpec], target: Target, places: Sequence[Location]
) -> None:
    random = scope.random
    if target.target_type in (*specs.ZONES, *specs.PLACES):
        places = moved(places, _TO_MIDDLE_OF_BLOCK)
    for spec in particles:
        scope.power.ledger.prepay(PARTICLE_PLACE, len(places))
        puff = _puff(spec, random)
        if relative := spec.relative_vector:
            scope.budget.spend("actions", len(places))
            flights = [(place, scope.vector(relative, place)) for place in places]
            shows.show_streams(scope.power, puff, flights)
        else:
            shows.show_particles(scope.power, puff, places)


def sketch(
    scope: Scope,
    particles: Sequence[ParticleSpec],
    target: Target,
    places: Callable[[], Sequence[Location]],
) -> None:
    """Lets the onlooker see what `show` would. A zone is seen whole, unless it is scattered."""
    power, offset = scope.power, target.offset or Vec()
    power.ledger.prepay(SHOW)
    puffs = [_puff(spec, scope.random) for spec in particles]
    if target.target_type in specs.ZONES and isinstance(offset, Vec) and not target.relative_offset:
        if zone := scope.zone_owner(target).zone():
            for puff in puffs:
                shows.sketch_zone(power, puff, zone, offset)
        return
    found = places()
    for puff in puffs:
        power.ledger.prepay(PARTICLE_PLACE, len(found))
        shows.sketch_places(power, puff, found)


def _puff(spec: ParticleSpec, random: RandomStream) -> shows.Puff:
    return shows.Puff(
        spec.particle,
        spec.amount.draw(random),
        Vec(spec.x.draw(random), spec.y.draw(random), spec.z.draw(random)),
        spec.speed.draw(random),
        _color(random, spec.red, spec.green, spec.blue),
        _color(random, spec.to_red, spec.to_green, spec.to_blue),
    )


def _color(random: RandomStream, *parts: Whole) -> shows.Color:
    return shows.color_of(*(part.draw(random) for part in parts))

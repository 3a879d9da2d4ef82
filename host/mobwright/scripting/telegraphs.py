"""Telegraphs: the zones that Lua powers draw in particles to warn of an attack."""

from collections.abc import Hashable, Iterable

import attrs

from mobwright.model.world.entities import Living
from mobwright.model.world.geometry import Location
from mobwright.scripting.instance import Instance
from mobwright.scripting.zones.zone import Zone

SHELTER_PARTICLE = "HAPPY_VILLAGER"

_NOTE = "telegraphs"
_LINGER_TICKS = 10
_MOST_PER_POWER = 64


@attrs.frozen(eq=False)
class Telegraph:
    """The danger is inside the zones, or with `sheltering` everywhere outside them."""

    key: Hashable
    zones: tuple[Zone, ...]
    sheltering: bool
    until_tick: int
    pursues = False

    def covers(self, body: Living) -> bool:
        return any(zone.holds(body) for zone in self.zones) != self.sheltering

    @property
    def havens(self) -> list[Location]:
        return [shape.origin for zone in self.zones for shape in zone.shapes if self.sheltering]


def note_drawing(power: Instance, zone: Zone, particle: str) -> None:
    drawn: dict[Hashable, Telegraph] = power.notes.setdefault(_NOTE, {})
    sheltering = particle.upper() == SHELTER_PARTICLE
    key = power, zone.outline, sheltering
    drawn.pop(key, None)
    drawn[key] = Telegraph(key, (zone,), sheltering, power.game.clock.tick + _LINGER_TICKS)
    if len(drawn) > _MOST_PER_POWER:
        del drawn[next(iter(drawn))]


def telegraphs(powers: Iterable[Instance], now: int) -> list[Telegraph]:
    """The telegraphs still visible. While a power shows shelters, its other zones are left out."""
    found = []
    for power in powers:
        drawn: dict[Hashable, Telegraph] | None = power.notes.get(_NOTE)
        if not drawn:
            continue
        power.notes[_NOTE] = drawn = {k: it for k, it in drawn.items() if now <= it.until_tick}
        if shelters := tuple(it.zones[0] for it in drawn.values() if it.sheltering):
            found.append(Telegraph(power, shelters, True, now))
        else:
            found += drawn.values()
    return found

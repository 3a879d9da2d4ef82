"""Setting a power off, and reading what it did by the ticks since then."""

from mobwright import Damaged, Spawned, StatusApplied
from mobwright.model.inputs import DEFAULT_SPAWN

SCRATCH = 0.01
"""A hit that sets powers off and does next to no damage."""


class Cast:
    """What happens in an arena from now on. The present tick is 0."""

    def __init__(self, arena):
        self._arena = arena
        self._start = arena.tick

    def run_to(self, tick):
        self._arena.advance(self._start + tick - self._arena.tick)
        return self

    def timeline(self, kind):
        timeline = self._arena.timeline(kind)
        return [(tick - self._start, effect) for tick, effect in timeline if tick >= self._start]

    def spawned(self, entity_type):
        return [(tick, s) for tick, s in self.timeline(Spawned) if s.entity_type == entity_type]

    def spawn_ticks(self, entity_type):
        return [tick for tick, _ in self.spawned(entity_type)]

    def hurts(self, victim):
        """The tick and the amount of each."""
        return [(tick, d.amount) for tick, d in self.timeline(Damaged) if d.entity == victim.id]

    def statuses(self, bearer):
        applied = [(tick, s) for tick, s in self.timeline(StatusApplied) if s.entity == bearer.id]
        return [(tick, s.status, s.level, s.ticks) for tick, s in applied]


def provoke(arena, boss, fighter):
    """Hits the boss, in no time at all, until its power starts a cooldown."""
    before = dict(boss.cooldowns)
    for _ in range(200):
        fighter.hit(boss, SCRATCH)
        if boss.cooldowns != before:
            return Cast(arena)
    raise AssertionError("200 hits did not set the power off")


def engage(arena, boss, fighter):
    """One hit, which puts the boss in combat and makes the fighter its target."""
    fighter.hit(boss, SCRATCH)
    return Cast(arena)


def offset(location):
    """From the middle of the arena, and rounded so that it can be compared."""
    return rounded(location - DEFAULT_SPAWN)


def rounded(vector):
    return round(vector.x, 6), round(vector.y, 6), round(vector.z, 6)


def each_tick(first, last, amount=1):
    return [(tick, amount) for tick in range(first, last + 1)]

"""Setting a power off, and reading what it did by the ticks since then."""

from mobwright import Damaged, EliteSpawned, Modifier, Spawned, Stat, Status, StatusApplied
from mobwright.model.protocol.inputs import DEFAULT_SPAWN
from tests.packs import boss as boss_file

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
    brace(arena)
    before = dict(boss.cooldowns)
    hits_until(fighter, boss, lambda: boss.cooldowns != before, most=200)
    return Cast(arena)


def engage(arena, boss, fighter):
    """One hit, which puts the boss in combat and makes the fighter its target."""
    brace(arena)
    fighter.hit(boss, SCRATCH)
    return Cast(arena)


def offset(location):
    """From the middle of the arena, and rounded so that it can be compared."""
    return rounded(location - DEFAULT_SPAWN)


def rounded(vector):
    return round(vector.x, 6), round(vector.y, 6), round(vector.z, 6)


def each_tick(first, last, amount=1):
    return [(tick, amount) for tick in range(first, last + 1)]


def minions(*names):
    """Boss files for a power to summon. They are level 1, and neither walk nor attack."""
    idle = boss_file(level=1, entityType="VILLAGER", neutral=True, movementSpeedAttribute=0)
    return {f"custombosses/{name}.yml": idle for name in names}


def summoned(arena, boss, since=0):
    """The tick and the record of each elite that the boss has spawned."""
    spawns = arena.timeline(EliteSpawned)
    return [(tick - since, spawn) for tick, spawn in spawns if spawn.summoner == boss.id]


def shots(arena, entity_type, since=0):
    """The tick and the record of each entity of this type that has been spawned."""
    spawns = arena.timeline(Spawned)
    return [(tick - since, spawn) for tick, spawn in spawns if spawn.entity_type == entity_type]


def rooted_ticks(arena, boss, ticks):
    """Lets time pass, and lists the ticks at whose end the boss had no AI."""
    rooted = []
    for tick in range(1, ticks + 1):
        arena.advance()
        if not boss.ai:
            rooted.append(tick)
    return rooted


def hits_until(fighter, boss, happened, most=2000):
    """Hits the boss, in no time, until something has happened. Returns the number of hits."""
    for count in range(1, most + 1):
        fighter.hit(boss, SCRATCH)
        if happened():
            return count
    raise AssertionError(f"{most} hits did not set the power off")


def brace(arena):
    """No hit knocks any player back, so that each stays where the test has put them."""
    steady = (Modifier(Stat.KNOCKBACK_RESISTANCE, set_to=1),)
    for player in arena.game.world.players():
        arena.game.statuses.apply(player, Status("BRACED", None, modifiers=steady, shown=False))

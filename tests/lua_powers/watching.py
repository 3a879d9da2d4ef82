"""Ways to watch a power at work."""

from mobwright import EliteSpawned, Spawned
from tests.packs import boss as boss_file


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


def hits_until(fighter, boss, happened):
    """Hits the boss, in no time, until something has happened. Returns the number of hits."""
    for count in range(1, 2000):
        fighter.hit(boss, 0.01)
        if happened():
            return count
    raise AssertionError("it never happened")

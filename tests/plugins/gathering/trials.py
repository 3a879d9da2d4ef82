"""What the tests of the gathering skills share."""

import math

from mobwright import (
    Equipment,
    Item,
    Modifier,
    Profile,
    Record,
    Stat,
    Status,
    XpGained,
    hookimpl,
    unstyled,
)

SWORD = Item("IRON_SWORD")
ALWAYS = {"percentPerLevel": 100}


class SteadyLevels:
    @hookimpl
    def before_xp_gain(self, gain):
        gain.cancel()


def join(arena, name, *, at=(2, 0, 0), permissions=(), operator=False, **levels):
    """A player with a sword, no armour and these gathering levels."""
    skills = {skill: {"level": level, "xp": 0} for skill, level in levels.items()}
    return arena.join(
        name,
        at=at,
        equipment=Equipment(main_hand=SWORD),
        permissions=permissions,
        operator=operator,
        profile=Profile({"gathering": Record(1, {"skills": skills})}) if levels else None,
    )


def still(arena, entity_type, at=(1, 0, 0), health=None):
    """A plain mob that does nothing."""
    mob = arena.game.spawns.entity(entity_type, arena.at(at))
    arena.game.statuses.apply(mob, Status("STILL", None, modifiers=(Modifier(Stat.AI, set_to=0),)))
    if health:
        toughen(arena, mob, health)
    return mob


def toughen(arena, living, health=1e6):
    tough = Status("TOUGH", None, modifiers=(Modifier(Stat.MAX_HEALTH, set_to=health),))
    arena.game.statuses.apply(living, tough)
    arena.game.combat.heal(living, health)


def rising(count):
    """Amounts from 4 up, each above the last, so that hit immunity lets all through in a tick."""
    return [4.0 * step for step in range(1, count + 1)]


def xp(arena, skill):
    gains = arena.effects(XpGained)
    return sum(it.amount for it in gains if (it.track, it.skill) == ("gathering", skill))


def told(fighter):
    return [unstyled(message) for message in fighter.messages]


def assert_rate(wins, trials, percent):
    """Within four standard deviations; exactly, for 0 and 100."""
    chance = percent / 100
    spread = 4 * math.sqrt(trials * chance * (1 - chance))
    assert abs(wins - trials * chance) <= spread, f"{wins} of {trials} is not {percent}%"

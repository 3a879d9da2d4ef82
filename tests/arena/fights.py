"""Small fights, played to their end."""

import attrs

from mobwright import Content, Host
from mobwright.arena.bots.party import parse_party
from mobwright.arena.encounters.encounter import Encounter, Plan


def play(files, party="25", plugins=(), **plan):
    """Each effect with its tick, the result, and the game as it was left."""
    content = Content.from_texts(files)
    host = Host(content, cosmetics=False, plugins=plugins)
    members = parse_party(party) if isinstance(party, str) else party
    encounter = Encounter(host, content, Plan(boss=content.boss("boss"), party=members, **plan))
    timeline = list(encounter.play())
    assert (encounter.result.script_faults, encounter.result.plugin_faults) == ([], [])
    return timeline, encounter.result, host.game


def plain(party, skill="expert"):
    """Bots with no skill bonuses, whose figures are the rules' own. An expert is never late."""
    return tuple(attrs.evolve(it, bonuses=(), skill=skill) for it in parse_party(party))


def of_kind(timeline, kind):
    return [(tick, effect) for tick, effect in timeline if isinstance(effect, kind)]


def played(content, plan, seed, **switches):
    """The result of a plan, played to its end on a host of its own."""
    encounter = Encounter.hosted(content, plan, seed, **switches)
    list(encounter.play())
    return encounter.result


def assert_skill_tells(content, package, seeds):
    """The default party takes less damage the better it plays, and a typical one mostly wins."""
    taken = {}
    for skill in ("novice", "typical", "expert"):
        plan = Plan(package=package, skill=skill)
        results = [played(content, plan, seed) for seed in range(seeds)]
        taken[skill] = sum(bot.damage_taken for it in results for bot in it.players.values())
        if skill == "typical":
            assert sum(it.outcome == "victory" for it in results) >= 0.8 * seeds
    assert taken["expert"] < taken["typical"] < taken["novice"]
    assert taken["expert"] <= taken["novice"] / 2

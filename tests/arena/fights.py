"""Small fights, played to their end."""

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


def of_kind(timeline, kind):
    return [(tick, effect) for tick, effect in timeline if isinstance(effect, kind)]


def played(content, plan, seed, **switches):
    """The result of a plan, played to its end on a host of its own."""
    encounter = Encounter.hosted(content, plan, seed, **switches)
    list(encounter.play())
    return encounter.result

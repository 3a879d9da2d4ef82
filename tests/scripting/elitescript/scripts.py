"""Scripts as Python data, for a boss file that is written as JSON."""

from mobwright import Content
from mobwright.check import check
from tests.packs import boss, pack

HIT = "EliteMobDamagedByPlayerEvent"
SPAWN = "EliteMobSpawnEvent"
DEATH = "EliteMobDeathEvent"
MINION = {"custombosses/minion.yml": boss(ai=False, name="Minion")}


def script(*actions, on=None, **sections):
    return {"Events": [on] if on else [], "Actions": list(actions), **sections}


def act(action, to="SELF", **keys):
    return {"action": action, "Target": target(to) if isinstance(to, str) else to, **keys}


def target(kind, **keys):
    return {"targetType": kind, **keys}


def spot(x=0, y=0, z=0, **keys):
    """A LOCATION, at an offset from the middle of the arena."""
    return target("LOCATION", location=f"same_as_boss,{x + 0.5},{y + 64},{z + 0.5}", **keys)


def say(text, **keys):
    return act("MESSAGE", "WORLD_PLAYERS", sValue=text, **keys)


def call(*names, **keys):
    return act("RUN_SCRIPT", scripts=list(names), **keys)


def sphere(radius, at=None, **keys):
    return {"shape": "SPHERE", "radius": radius, "Target": at or target("SELF"), **keys}


def scripted(scripts, files=None, **keys):
    """A folder whose boss `boss` has these scripts, 7,000 health and no AI."""
    keys = {"ai": False, "healthMultiplier": 100, "name": "Golem", **keys}
    return pack({**MINION, **(files or {})}, eliteScript=scripts, **keys)


def problems(texts):
    found = check(Content.from_texts(texts)).diagnostics
    return [each for each in found if each.severity != "note"]

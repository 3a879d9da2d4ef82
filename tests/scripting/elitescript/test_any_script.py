"""No script, however it is written, makes the host raise."""

from unittest.mock import Mock

from hypothesis import given
from hypothesis import strategies as st

from mobwright import Content
from mobwright.check import check
from mobwright.driver import Driver
from mobwright.scripting.elitescript.actions import KINDS
from mobwright.scripting.elitescript.parsing import EVENTS
from mobwright.scripting.elitescript.specs import TargetType
from mobwright.scripting.zones.figures import Form
from mobwright.testing import Arena
from tests.scripting.elitescript.scripts import HIT, scripted

JUNK = st.sampled_from([None, True, "", "x", "~", "NaN", "1,2", 10**30, [], [[]], {}, {"a": 1}])


def one_of(*sound):
    """Mostly a sound value, so that scripts get far enough to run."""
    return st.sampled_from([*sound * 8, None, "x", [], {"a": 1}])


NUMBER = st.sampled_from(
    [0, 1, 2, 3, -1, 0.5, 1e-320, 3e38, -3e38, 1e300, 2**31 - 1, "0~2", "2~-2"]
)
VECTOR = one_of("0,0,0", "1,2,3", "3e38,0,-3e38", "0~1,0,1e-320", "NaN,0,0")
NAMES = st.lists(st.sampled_from(["A", "B", "C"]), max_size=2)


def section(required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional)


def numbers(*keys):
    return dict.fromkeys(keys, NUMBER)


PLAIN_TARGET = section(
    {"targetType": one_of(*map(str, TargetType))},
    location=one_of("same_as_boss,1,64,1", "void,0,0,0", "same_as_boss,3e7,0,3e7"),
    offset=VECTOR,
    track=st.booleans(),
    **numbers("range", "coverage"),
)
WAY = section(
    {"SourceTarget": PLAIN_TARGET, "DestinationTarget": PLAIN_TARGET},
    normalize=st.booleans(),
    multiplier=NUMBER,
)
TARGET = PLAIN_TARGET | section({"relativeOffset": WAY}, targetType=st.just("ZONE_FULL"))
CONDITIONS = section(
    Target=TARGET,
    conditionType=one_of("BLOCKING"),
    isOnFloor=st.booleans(),
    targetCountLowerThan=NUMBER,
)
ZONE = section(
    {"shape": one_of(*map(str, Form)), "Target2": TARGET},
    Target=TARGET,
    FinalTarget=TARGET,
    ignoresSolidBlocks=st.booleans(),
    **numbers("radius", "height", "x", "y", "pointRadius", "animationDuration", "pitchRotation"),
)
ACTION = section(
    {
        "action": one_of(*KINDS),
        "Target": TARGET,
        "FinalTarget": PLAIN_TARGET,
        "sValue": one_of("minion.yml", "ARROW", "PLAYER", "$bossX"),
        "bValue": st.booleans(),
        "potionEffectType": one_of("HARM", "SPEED"),
        "tags": NAMES,
        "fireworkEffects": one_of([["RED"]], ["RED"], [[]]),
        "particles": st.lists(section(RelativeVector=WAY, **numbers("amount", "x")), max_size=1),
    },
    Conditions=CONDITIONS,
    RelativeVector=WAY,
    vValue=VECTOR,
    scripts=NAMES,
    landingScripts=NAMES,
    **numbers("wait", "repeatEvery", "times", "duration", "amount", "multiplier", "amplifier"),
    **numbers("scale", "velocity", "power"),
)
SCRIPT = section(
    {
        "Events": st.lists(one_of(*EVENTS), max_size=1).map(lambda more: [HIT, *more]),
        "Actions": st.lists(ACTION | JUNK, min_size=1, max_size=3),
        "Zone": ZONE,
    },
    Cooldowns=section(local=NUMBER) | JUNK,
)


@given(section({"A": SCRIPT}, B=SCRIPT | JUNK))
def test_no_script_raises(scripts):
    content = Content.from_texts(scripted(scripts, ai=True))
    check(content)
    arena = Arena(content, allow_script_faults=True)
    Driver(arena.host).show_drawings_to(Mock())
    ana, boss = arena.join("ana"), arena.spawn("boss")
    for share in (0.01, 1):
        ana.hit(boss, share=share)
        arena.advance(3)

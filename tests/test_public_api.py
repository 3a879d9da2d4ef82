import pytest

from scripts.promises.compatibility import breaks
from scripts.snapshot_api import KINDS, promised

CALL = ["at: Location", "level: int = 1", "*", "owner: Elite", "silent: bool = False"]


@pytest.mark.parametrize("kind", KINDS)
def test_no_promise_is_broken(kind):
    promises = promised()[kind]
    assert promises
    assert list(breaks(promises, dict(KINDS[kind]()))) == []


def edited(old, *new):
    return {
        "f": [part for it in CALL for part in (new if it.startswith(old) else [it])],
        "x": "int",
    }


@pytest.mark.parametrize(
    ("present", "told"),
    [
        ({"f": CALL}, "x is gone"),
        ({"f": CALL, "x": "float"}, "x was 'int', and is 'float'"),
        (edited("silent"), "f: silent is gone"),
        (edited("at", "at: Vec"), "f: at has another type"),
        (edited("level", "level: int"), "f: level has lost its default of 1"),
        (edited("level", "level: int = 2"), "f: level has lost its default of 1"),
        (edited("level", "size: int = 1", "level: int = 1"), "f: level has moved"),
        (edited("level", "*", "level: int = 1"), "f: level has moved"),
        (edited("*", "*", "size: int"), "f: size is new, and has no default"),
    ],
)
def test_a_removal_or_an_incompatible_change_is_a_break(present, told):
    assert list(breaks({"f": CALL, "x": "int"}, present)) == [told]


@pytest.mark.parametrize(
    "present",
    [
        {"f": CALL, "x": "int", "y": "str"},
        edited("*", "size: int = 1", "*"),
        edited("*", "*", "size: int = 1"),
        edited("*"),
        edited("owner", "owner: Elite = None"),
    ],
)
def test_an_addition_is_not(present):
    assert list(breaks({"f": CALL, "x": "int"}, present)) == []

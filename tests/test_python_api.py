"""The Python API against its snapshot, and what that comparison counts as a break."""

import functools
import importlib
import itertools
import re

import pytest

from scripts.promises import stubs
from scripts.reference import api
from scripts.snapshot_api import STUB

INIT = """
from PACKAGE._things import LIMIT, Boss, Mob, Refusal, Reply, Slot, spawn

__all__ = ["LIMIT", "Boss", "Mob", "Refusal", "Reply", "Slot", "spawn"]
"""
THINGS = """
import enum

import attrs

LIMIT = 5
_ORDER = 100
_Place = tuple[int, int]
Reply = str | None


class Refusal(ValueError):
    pass


class Slot(enum.StrEnum):
    HEAD = "head"
    FEET = enum.auto()


@attrs.frozen
class _Body:
    id: str


@attrs.frozen
class Mob(_Body):
    health: float
    speed: float = 1.0
    tags: list[str] = attrs.Factory(list)

    @property
    def alive(self) -> bool: ...

    def heal(self, amount: float, order: int = _ORDER) -> float: ...


@attrs.frozen(kw_only=True)
class Boss(Mob):
    phase: int = 1


def spawn(at: _Place, level: int = 1, *, owner: Mob, silent: bool = False, **rest: int) -> Mob: ...
"""
_numbers = itertools.count()
present = functools.cache(stubs.present)


@pytest.fixture
def stub_of(tmp_path, monkeypatch):
    """The stub of a small package, after each `old` text in its source has become `new`."""
    monkeypatch.syspath_prepend(tmp_path)

    def read(*edits, home="_things"):
        package = tmp_path / f"sample_api_{next(_numbers)}"
        package.mkdir()
        texts = {"__init__": INIT.replace("_things", home), home: THINGS}
        for old, new in edits:
            assert old in "".join(texts.values())
            texts = {name: text.replace(old, new) for name, text in texts.items()}
        for name, text in texts.items():
            (package / f"{name}.py").write_text(text.replace("PACKAGE", package.name))
        importlib.invalidate_caches()
        return stubs.stub(api.exports(package.name).values())

    return read


def test_no_promise_of_the_python_api_is_broken():
    promised = STUB.read_text(encoding="utf-8")
    assert "class Host:" in promised
    assert stubs.breaks(promised, present()) == []


def test_the_hosts_bookkeeping_and_its_own_constructors_are_not_promised():
    elite, living = (api.exports("mobwright")[name].members for name in ("Elite", "Living"))
    assert "level" in elite
    assert not {"phases_left", "cooldowns", "__init__"} & {*elite, *living}
    assert "__init__" in api.exports("mobwright")["XpGain"].members


def test_the_stub_names_no_private_module_and_leaves_no_field_untyped():
    code = "\n".join(line for line in present().splitlines() if not line.startswith("#"))
    assert re.findall(r"mobwright\.\w+|\w+: None$", code, re.MULTILINE) == []


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (', "spawn"]', "]", "spawn: Public object was removed"),
        ('"LIMIT", ', "", "LIMIT: Public object was removed"),
        ("def heal", "def mend", "Mob.heal: Public object was removed"),
        ("    id: str", "    key: str", "Mob.id: Public object was removed"),
        ('    HEAD = "head"\n', "", "Slot.HEAD: Public object was removed"),
        ("    @property\n", "", "Mob.alive: Public object points to a different kind of object"),
        ("Boss(Mob)", "Boss", "Boss: Base class was removed"),
        ("(ValueError)", "(KeyError)", "Refusal: Base class was removed"),
        ('"head"', '"hat"', "Slot.HEAD: Value was changed from 'head' to 'hat'"),
        ("enum.auto()", '"legs"', "Slot.FEET: Value was changed from 'feet' to 'legs'"),
        ("str | None", "str", "Reply: Value was changed from str | None to str"),
        ("health: float", "health: int", "Mob.health: Type was changed from float to int"),
        ("-> bool", "-> int", "Mob.alive: Type was changed from bool to int"),
        ("-> float", "-> None", "Mob.heal: Return type was changed from float to None"),
        ("owner: Mob", "owner: Boss", "spawn(owner): Type was changed from Mob to Boss"),
        ("tuple[int, int]", "str", "spawn(at): Type was changed from tuple[int, int] to str"),
        ("amount: float, ", "", "Mob.heal(amount): Parameter was removed"),
        (" silent: bool = False,", "", "spawn(silent): Parameter was removed"),
        ("level: int = 1", "level: int", "spawn(level): Parameter is now required"),
        ("level: int = 1", "level: int = 2", "spawn(level): Parameter default was changed"),
        ("_ORDER = 100", "_ORDER = 50", "Mob.heal(order): Parameter default was changed"),
        ("level:", "size: int = 1, level:", "spawn(level): Positional parameter was moved"),
        ("level: int = 1, *", "*, level: int = 1", "spawn(level): Parameter kind was changed"),
        ("*, owner", "*, size: int, owner", "spawn(size): Parameter was added as required"),
        (
            "    speed:",
            "    size: int\n    speed:",
            "Mob.__init__(size): Parameter was added as required",
        ),
        (
            "    speed:",
            "    size: int = 1\n    speed:",
            "Mob.__init__(speed): Positional parameter was moved",
        ),
        ("= 1.0", "= 2.0", "Boss.__init__(speed): Parameter default was changed"),
        ("phase: int = 1", "phase: int", "Boss.__init__(phase): Parameter is now required"),
        (
            "frozen\nclass Mob",
            "frozen(kw_only=True)\nclass Mob",
            "Mob.__init__(health): Parameter kind was changed",
        ),
    ],
)
def test_a_removal_or_an_incompatible_change_is_a_break(stub_of, old, new, told):
    assert told in stubs.breaks(stub_of(), stub_of((old, new)))


@pytest.mark.parametrize(
    "edits",
    [
        [("LIMIT = 5", "LIMIT = 5\nMORE = 1"), ("LIMIT, ", "LIMIT, MORE, "), ('["', '["MORE", "')],
        [("LIMIT = 5", "LIMIT = 6")],
        [("    FEET =", '    HAND = "hand"\n    FEET =')],
        [("    def heal", "    def rest(self) -> None: ...\n\n    def heal")],
        [("phase: int = 1", "size: int = 1\n    phase: int = 1")],
        [("1, *,", "1, size: int = 1, *,")],
        [("*, owner", "*, size: int = 1, owner")],
        [("*, owner: Mob", "owner: Mob = None")],
        [("_Place", "_Spot"), ("_ORDER", "_RANK"), ("_Body", "_Shape")],
        [
            (
                "class Boss(Mob)",
                "class Elite(Mob): ...\n@attrs.frozen(kw_only=True)\nclass Boss(Elite)",
            ),
            ("Boss, Mob", "Boss, Elite, Mob"),
            ('["', '["Elite", "'),
        ],
        [
            ("    id: str\n", "    id: str\n    health: float\n"),
            ("(_Body):\n    health: float\n", "(_Body):\n"),
        ],
    ],
)
def test_an_addition_or_a_private_change_is_not(stub_of, edits):
    assert stubs.breaks(stub_of(), stub_of(*edits)) == []


def test_moving_code_between_private_modules_changes_nothing(stub_of):
    assert stub_of(home="_elsewhere") == stub_of()


@pytest.mark.parametrize(
    ("new", "told"),
    [
        ("after_tick(*, late: bool = ..., tick: int = ...)", []),
        ("after_tick()", ["hooks.after_tick(tick): Parameter was removed"]),
        ("after_step(*, tick: int = ...)", ["hooks.after_tick: Public object was removed"]),
    ],
)
def test_a_hook_may_gain_an_argument_but_not_lose_one(new, told):
    old = "after_tick(*, tick: int = ...)"
    assert old in present()
    assert stubs.breaks(present(), present().replace(old, new)) == told

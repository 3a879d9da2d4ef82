"""The guild's files, as a whole."""

import re
from collections import Counter
from itertools import combinations

import pytest

from mobwright import Content, Host
from tests.packs import boss, power

CONTENT = Content.bundled()
INSTRUCTORS = [it for it in CONTENT.bosses.values() if it.class_trial]


def script_of(instructor):
    """Its power, without the library."""
    (entry,) = instructor.powers
    lua = CONTENT.powers[entry.power]
    lines = enumerate(lua.source.splitlines(), 1)
    return "\n".join(line for number, line in lines if lua.origin(number)[0] == lua.file)


def repeated(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


def test_each_form_has_one_instructor_at_its_admission_level():
    forms = Host(CONTENT).game.classes.forms.values()
    assert {it.id: (it.class_trial, it.level) for it in INSTRUCTORS} == {
        f"class_trial_{form.id}.yml": (form.id, form.band.admission_skill_level) for form in forms
    }
    assert Counter(it.level for it in INSTRUCTORS) == {1: 1, 10: 5, 30: 10, 60: 20, 90: 40}


def test_no_two_instructors_share_a_name_a_look_or_a_line():
    looks = [
        (it.entity_type, it.scale, it.equipment, *it.equipment_looks.values()) for it in INSTRUCTORS
    ]
    lines = [
        line for it in INSTRUCTORS for line in re.findall(r'"([A-Z][^"]* [^"]*)"', script_of(it))
    ]
    assert len(lines) > 6 * len(INSTRUCTORS)
    assert repeated(it.name for it in INSTRUCTORS) == []
    assert repeated(map(repr, looks)) == []
    assert repeated(lines) == []


def phrases_of(instructor):
    """Each three calls of the library in a row. Its own names, words and figures do not count."""
    script = script_of(instructor)
    own = {"function", "teach", "hint", "say", *re.findall(r"function (\w+)", script)}
    calls = [name for name in re.findall(r"(\w+)\(", script) if name not in own]
    return set(zip(calls, calls[1:], calls[2:], strict=False))


def test_no_instructor_has_half_of_its_fight_in_common_with_another():
    phrases = {it.class_trial: phrases_of(it) for it in INSTRUCTORS}
    alike = [
        (one, other)
        for (one, ours), (other, theirs) in combinations(phrases.items(), 2)
        if 2 * len(ours & theirs) >= min(len(ours), len(theirs))
    ]
    assert alike == []


def test_each_instructor_greets_and_teaches_and_yields(make_arena):
    arena = make_arena()
    ana = arena.join("ana", level=200, at=(6, 0, 0))
    for instructor in INSTRUCTORS:
        heard, elite = len(ana.messages), arena.spawn(instructor.id)
        arena.advance(75)
        ana.hit(elite, share=10)
        first, second, *lessons, last = ana.messages[heard:]
        voice = f"{instructor.name}&8: &f"
        assert all(line.startswith(voice) for line in (first, second, *lessons, last))
        farewell = last.removeprefix(voice)
        assert f'farewell = "{farewell}"' in script_of(instructor)
        assert lessons, instructor.id


def test_the_guild_is_not_counted_as_an_operator_s_content():
    content = Content.from_texts({"custombosses/mine.yml": boss()})
    assert content.counts == {"bosses": 1, "items": 0, "packages": 0, "powers": 0}
    assert content.diagnostics == CONTENT.diagnostics == ()


def test_an_operator_s_base_file_changes_every_instructor():
    base = "isEnabled: false\ndamageMultiplier: 0.25"
    content = Content.from_texts({"custombosses/guild_instructor.yml": base})
    assert {content.bosses[it.id].damage_multiplier for it in INSTRUCTORS} == {0.25}


def test_an_operator_s_boss_can_extend_an_instructor():
    content = Content.from_texts({"custombosses/twin.yml": "extends: class_trial_cleric.yml"})
    assert (content.boss("twin").level, content.boss("twin").damage_multiplier) == (10, 0.05)


@pytest.mark.parametrize("form", ["adventurer", "lich"])
def test_an_operator_s_power_replaces_an_instructor_s(make_arena, form):
    arena = make_arena(
        {f"powers/class_trial_{form}.lua": power(on_spawn='context.log:info("mine")')}
    )
    arena.spawn(f"class_trial_{form}")
    assert arena.log == ["mine"]

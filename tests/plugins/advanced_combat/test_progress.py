"""The tree, what unlocks a form, its level, and the choice of it."""

from collections import Counter

import pytest

from mobwright import (
    ClassForm,
    Host,
    LevelBand,
    Location,
    MemoryStorage,
    PluginFault,
    Profile,
    Record,
    Skill,
    hookimpl,
)
from mobwright.content import Content
from tests.packs import pack
from tests.plugins.advanced_combat.players import class_record, join_as, role

NO_MAGIC = {"AdvancedCombatSystem.yml": "provideMagicWeapons: false"}


def test_the_tree_is_a_starter_five_roots_and_two_children_each(arena):
    forms = arena.game.classes.forms.values()
    assert Counter(form.band for form in forms) == {
        LevelBand(1, 10, 1): 1,
        LevelBand(1, 30, 10): 5,
        LevelBand(31, 60, 30): 10,
        LevelBand(61, 90, 60): 20,
        LevelBand(91, None, 90): 40,
    }
    children = Counter(form.parent for form in forms)
    assert (children.pop(None), children.pop("adventurer"), set(children.values())) == (1, 5, {2})


@pytest.mark.parametrize(
    ("root", "skills", "resource"),
    [
        ("paladin", ("ARMOR", "SWORDS"), "RESOLVE"),
        ("berserker", ("AXES", "MACES"), "FURY"),
        ("ranger", ("BOWS", "CROSSBOWS"), "FOCUS"),
        ("cleric", ("MACES", "TRIDENTS"), "GRACE"),
        ("spellcaster", ("STAVES", "WANDS"), "MANA"),
    ],
)
def test_each_family_has_its_skills_and_its_resource(arena, root, skills, resource):
    classes = arena.game.classes
    family = [form for form in classes.forms.values() if classes.lineage(form)[0].id == root]
    assert (classes.forms[root].foundation_skills, len(family)) == (skills, 15)
    assert {form.resource for form in family} == {resource}


def test_skills_alone_unlock_nothing(arena):
    ana = arena.join("ana", level=100)
    for form in ("adventurer", "paladin"):
        assert "is locked: it needs" in ana.command(f"em class select {form}")[0]
    assert role(arena, ana) is None


def test_a_form_needs_its_parent_finished(arena):
    data = {"selected": "paladin", "trials_won": ["adventurer", "paladin"]}
    for name, xp, expected in [("ana", 17_209, None), ("ben", 17_210, ("paladin", 1))]:
        record = Record(1, data | {"xp": {"adventurer": xp}})
        fighter = arena.join(name, level=10, profile=Profile({"classes": record}))
        assert role(arena, fighter) == expected


@pytest.mark.parametrize(
    ("form", "skills", "level"),
    [("guardian", 30, 31), ("guardian", 32, 32), ("aegis", 60, 61), ("bulwark", 90, 91)],
)
def test_admission_gives_the_bands_first_level_and_skills_cap_the_rest(arena, form, skills, level):
    ana = join_as(arena, "ana", form, level + 5, skills=skills)
    assert role(arena, ana) == (form, level)


def test_the_lower_skill_caps_the_level_and_stored_xp_returns_with_it(arena):
    ana = join_as(arena, "ana", "guardian", 50)
    arena.command("em skill set ana SWORDS 30")
    assert role(arena, ana) == ("guardian", 50)
    arena.command("em skill set ana SPEARS 40")
    assert role(arena, ana) == ("guardian", 40)
    arena.command("em skill set ana SPEARS 70")
    assert role(arena, ana) == ("guardian", 50)
    arena.command("em skill set ana SWORDS 29")
    assert role(arena, ana) is None


def test_the_last_band_goes_past_100(arena):
    assert role(arena, join_as(arena, "ana", "bulwark", 120)) == ("bulwark", 120)


def test_spellcaster_is_locked_without_staves_and_wands(make_arena):
    arena = make_arena(NO_MAGIC)
    ana = join_as(arena, "ana", "mage")
    assert role(arena, ana) is None
    assert "staves and wands" in ana.command("em class info spellcaster")[-1]
    assert role(arena, join_as(arena, "ben", "guardian")) == ("guardian", 31)


def test_a_selection_that_is_no_longer_unlocked_is_dropped_at_login(arena):
    ana = join_as(arena, "ana", "paladin", skills=9)
    arena.command("em skill setAll ana 10")
    assert role(arena, ana) is None
    assert ana.command("em class select paladin") == ["You are now Paladin 1."]


def test_logging_in_where_skills_count_as_1_drops_no_selection(make_arena):
    arena = make_arena({"skills.yml": "skillWorldExclusions: [world]"})
    ana = join_as(arena, "ana", "paladin")
    assert role(arena, ana) is None
    ana.move_to(Location("elsewhere", 0, 64, 0))
    assert role(arena, ana) == ("paladin", 1)


def test_a_form_chosen_in_a_run_is_active_only_once_the_run_ends(make_arena):
    arena = make_arena(difficulty="normal")
    ana = join_as(arena, "ana", "paladin", 20)
    assert "when this run ends" in ana.command("em class select adventurer")[0]
    assert role(arena, ana) == ("paladin", 20)
    arena.game.matches.leave(ana.player)
    assert role(arena, ana) == ("adventurer", 10)


def test_one_who_enters_with_no_class_has_none_for_the_run(make_arena):
    arena = make_arena(difficulty="normal")
    record = class_record(arena, "adventurer", 5)
    unselected = Record(1, {**record.data, "selected": None})
    ana = arena.join("ana", level=5, profile=Profile({"classes": unselected}))
    ana.command("em class select adventurer")
    assert (role(arena, ana), arena.game.classes.has_controls(ana.player)) == (None, False)


def test_a_profile_that_comes_late_is_locked_when_it_comes(make_arena):
    first = make_arena(storage=MemoryStorage(slow=True))
    first.join("ana", level=10)
    first.command("em class test set ana paladin 7")
    arena = first.restart(difficulty="normal")
    ana = arena.join("ana", level=10)
    assert role(arena, ana) is None
    ana.command("em class select adventurer")
    assert role(arena, ana) == ("paladin", 7)


def test_no_class_is_selected_within_400_ticks_of_combat(make_arena):
    arena = make_arena(pack(ai=False), difficulty="normal")
    ana = join_as(arena, "ana", "paladin", 20)
    ana.hit(arena.spawn("boss"), 1)
    arena.advance(398)
    assert "in combat" in ana.command("em class select adventurer")[0]
    assert "is selected" in ana.command("em class select adventurer")[0]


def adding(*forms):
    class Academy:
        @hookimpl
        def class_forms(self):
            return list(forms)

    return Academy


def duelist(**changes):
    keys = {"id": "duelist", "name": "Duelist", "parent": "paladin", "root": "paladin"}
    return ClassForm(
        **keys | changes, band=LevelBand(31, 60, 30), foundation_skills=(Skill.SWORDS,) * 2
    )


def test_another_plugin_can_add_a_form(make_arena):
    arena = make_arena(plugins=[adding(duelist())])
    ana = arena.join("ana", level=40)
    arena.command("em class test set ana duelist 35")
    assert role(arena, ana) == ("duelist", 35)
    assert any("Duelist" in line for line in ana.command("em class info paladin"))


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"parent": "paladdin"}, "is no class; did you mean 'paladin'?"),
        ({"id": "guardian"}, "there is a class 'guardian' already"),
        ({"root": "ranger"}, "must be itself or one of its ancestors"),
        ({"parent": "bulwark"}, "has no last level"),
    ],
)
def test_a_form_that_does_not_fit_the_tree_is_its_plugins_fault(changes, problem):
    host = Host(Content.bundled(), plugins=[adding(duelist(**changes))])
    (fault,) = [each for each in host.step([]) if isinstance(each, PluginFault)]
    assert (fault.plugin, problem in fault.error) == ("academy", True)
    assert len(host.game.classes.forms) == 76

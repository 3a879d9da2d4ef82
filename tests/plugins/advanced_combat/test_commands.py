import pytest

from mobwright import unstyled
from tests.plugins.advanced_combat.players import join_as, role


def labels(fighter):
    return [unstyled(entry.label) for entry in fighter.menu.entries]


def test_a_new_player_is_offered_the_adventurers_trial(arena):
    ana = arena.join("ana")
    assert ana.command("em class") == ["You have no active class."]
    assert labels(ana) == ["Adventurer trial"]


def test_the_profile_shows_the_affinities_and_the_training_that_is_open(arena):
    ana = join_as(arena, "ana", "paladin", 12, skills=20)
    arena.command("em skill set ana BOWS 9")
    assert ana.command("em class") == [
        "Paladin: level 12 (0/14,688 XP)",
        "Class weapons: Swords, Maces",
    ]
    assert labels(ana) == [
        "Adventurer 10",
        "Paladin 12",
        "Guardian (locked)",
        "Warlord (locked)",
        "Berserker trial",
        "Ranger (locked)",
        "Cleric trial",
        "Spellcaster trial",
    ]
    assert ana.choose("Adventurer") == ["You are now Adventurer 10."]


def test_info_shows_skills_abilities_and_what_locks_the_form(arena):
    ana = join_as(arena, "ana", "paladin", 12, skills=20)
    lines = ana.command("em class info GUARDIAN")
    assert lines[0] == "Guardian, levels 31 to 60: Adventurer > Paladin > Guardian"
    assert lines[1].startswith("Foundation skills: Armor 20 and Spears 20 (both at 30")
    assert any("Divine Steed" in line for line in lines)
    assert lines[-1] == (
        "Locked: it needs Armor 30 (yours is 20), Spears 30 (yours is 20), "
        "Paladin 30 (yours is 12), its trial (/em class trial guardian, 1,500 coins)"
    )
    assert "did you mean" in ana.command("em class info gardian")[0]


def test_info_gives_an_abilitys_figures_and_how_the_passive_grows(arena):
    lines = arena.join("ana").command("em class info paladin")
    provoke = "Provoke (40 Resolve). On enemies within 8, 3 s: taunt, protects you"
    assert f"Signature: {provoke}." in lines
    passive = "damage dealt -1.2%; damage taken -2.5% and -0.035% a level; speed -1%"
    assert f"Passive: {passive}." in lines


@pytest.mark.parametrize("line", ["", "info paladin", "select paladin", "trial paladin"])
def test_a_players_commands_need_the_permission_and_a_player(make_arena, line):
    arena = make_arena({"mobwright.yml": "groups: {default: {permissions: [-elitemobs.command]}}"})
    assert (
        "lack the permission elitemobs.command" in arena.join("ana").command(f"em class {line}")[0]
    )
    assert "only a player" in arena.command(f"em class {line}")[0]


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("guardian 30", "Sorry, Guardian has the levels 31 to 60."),
        ("guardian 36", "Sorry, Guardian 36 needs Armor 36, and ana has 35."),
        ("aegis 61", "Sorry, Guardian 60 needs Armor 60, and ana has 35."),
        ("guardian 35", "ana is now Guardian 35."),
    ],
)
def test_set_keeps_to_the_band_and_to_the_skills_all_along_the_path(arena, words, reply):
    arena.join("ana", level=35)
    assert arena.command(f"em class test set ana {words}") == [reply]


def test_forget_wipes_a_form_and_its_descendants_alone(arena):
    ana = join_as(arena, "ana", "aegis")
    arena.command("em class test forget ana guardian")
    assert role(arena, ana) is None
    ana.command("em class")
    assert labels(ana)[:3] == ["Adventurer 10", "Paladin 30", "Guardian trial"]
    arena.command("em class test set ana guardian 60")
    ana.command("em class")
    assert "Aegis trial" in labels(ana)


@pytest.mark.parametrize("line", ["set ana adventurer 1", "forget ana adventurer"])
def test_the_test_commands_are_for_administrators_and_not_for_a_run(make_arena, line):
    arena = make_arena(difficulty="normal")
    ana = arena.join("ana")
    assert "elitemobs.advancedcombat.admin" in ana.command(f"em class test {line}")[0]
    assert arena.command(f"em class test {line}") == ["Sorry, ana is in a dungeon or a trial."]

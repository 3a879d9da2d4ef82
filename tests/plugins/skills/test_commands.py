import pytest

from mobwright import Label, MemoryStorage, Skill, Title


def test_check_shows_each_skills_level_and_progress(hunt):
    arena, _ = hunt({"SWORDS": 11}, short_by=6375)
    told = arena.command("em skill check ana")
    assert told[:3] == [
        "ana, combat level 4",
        "Armor 1 (0/8 XP, 0.0%)",
        "Swords 10 (2,125/8,500 XP, 25.0%)",
    ]
    assert len(told) == 12


@pytest.mark.parametrize(
    ("level", "needed"),
    [
        (10, 8_500),
        (25, 132_812),
        (50, 1_062_500),
        (75, 3_585_937),
        (100, 8_500_000),
        (150, 745_875_000),
    ],
)
def test_set_puts_a_skill_at_the_start_of_a_level(hunt, level, needed):
    arena, _ = hunt()
    told = arena.command(f"em skill set ana bOwS {level}")
    assert told[-1] == f"ana now has Bows {level}."
    assert ("soft cap" in told[0]) == (level > 100)
    assert f"Bows {level} (0/{needed:,} XP, 0.0%)" in arena.command("em skill check ana")


def test_set_takes_each_of_the_nine_skills_and_changes_no_other(hunt):
    arena, ana = hunt()
    names = ["ARMOR", "SWORDS", "AXES", "BOWS", "CROSSBOWS", "TRIDENTS", "HOES", "MACES", "SPEARS"]
    for level, name in enumerate(names, 2):
        arena.command(f"em skill set ana {name} {level}")
    levels = [arena.game.players.skill_level(ana.player, Skill(name)) for name in names]
    assert levels == list(range(2, 11))


def test_set_all_is_saved_and_refreshes_health_and_label_without_a_level_up(hunt):
    arena, ana = hunt()
    assert arena.command("em skill setAll ana 25") == ["ana now has level 25 in every skill."]
    assert (ana.health, arena.effects(Label)[-1].text) == (68, "&6&lCombat Lv. 25")
    assert (arena.effects(Title), ana.messages) == ([], [])
    arena = arena.restart(crash=True)
    player = arena.join("ana").player
    assert {arena.game.players.skill_level(player, skill) for skill in Skill} == {25}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("set ana flails 5", "spears"),
        ("set ana swords 0", "1"),
        ("setAll ana ten", "number"),
        ("check nobody", "nobody"),
    ],
)
def test_a_mistake_is_refused_and_changes_nothing(hunt, line, words):
    arena, ana = hunt({"SWORDS": 7})
    refusal = arena.command(f"em skill {line}")[0]
    assert refusal.startswith("Sorry")
    assert words in refusal.lower()
    assert arena.game.players.skill_level(ana.player, Skill.SWORDS) == 7


def test_checking_and_setting_have_separate_permissions(hunt):
    _, ana = hunt(permissions=["elitemobs.skill.check"])
    assert len(ana.command("em skill check ana")) == 12
    for line in ("set ana swords 5", "setAll ana 5"):
        assert "elitemobs.skill.admin" in ana.command(f"em skill {line}")[0]
    assert "elitemobs.skill.check" in hunt()[1].command("em skill check ana")[0]


@pytest.mark.parametrize("line", ["skill setAll ana 5", "bonus add swords_poise"])
def test_nothing_is_changed_before_the_players_data_has_loaded(make_arena, line):
    class Stalled(MemoryStorage):
        def answers(self):
            return []

    ana = make_arena(storage=Stalled(slow=True)).join("ana", level=20, operator=True)
    assert "have not loaded" in ana.command(f"em {line}")[0]

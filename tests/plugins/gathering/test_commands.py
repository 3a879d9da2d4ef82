import pytest

from tests.plugins.gathering.trials import join


def test_stats_lists_the_ten_skills_in_groups_and_the_power_level(work):
    _, ana = work(MINING=12, REPAIR=3)
    ana.fish()
    assert ana.command("/stats") == [
        "Gathering skills",
        "Excavation: 0 XP(0/1,020)",
        "Fishing: 0 XP(40/1,020)",
        "Herbalism: 0 XP(0/1,020)",
        "Mining: 12 XP(0/1,260)",
        "Woodcutting: 0 XP(0/1,020)",
        "Combat skills",
        "Archery: 0 XP(0/1,020)",
        "Swords: 0 XP(0/1,020)",
        "Taming: 0 XP(0/1,020)",
        "Miscellaneous skills",
        "Acrobatics: 0 XP(0/1,020)",
        "Repair: 3 XP(0/1,080)",
        "Power level: 15",
    ]


def test_the_name_is_yellow_the_level_green_and_the_progress_blue_and_white(work):
    _, ana = work({"names": {"swords": "Espadas"}})
    assert "Espadas: 0 XP(0/1,020)" in ana.command("/stats")
    assert "&eEspadas: &a0 &9XP(&f0&9/&f1,020&9)" in ana.messages


@pytest.mark.parametrize(
    ("skill", "lines"),
    [
        ("MINING", ["Double drop: 50%"]),
        ("WOODCUTTING", ["Double drop: 50%"]),
        ("HERBALISM", ["Double drop: 50%"]),
        ("ACROBATICS", ["Roll: 50%", "Graceful roll, when sneaking: 100%", "Dodge: 12.5%"]),
        ("SWORDS", ["Counter-attack: 25%", "Bleed: 50%", "Bleed damage: 4"]),
        ("ARCHERY", ["Bonus damage: 2.5", "Daze: 25%"]),
        ("FISHING", ["Rank: 3 of 5", "Shake: unlocked"]),
        ("TAMING", ["Gore: 50%"]),
        ("REPAIR", ["Each enchantment is kept: 70%"]),
        ("EXCAVATION", ["Diamond: 0.13%", "Next treasure: level 650"]),
    ],
)
def test_each_skills_command_shows_what_its_level_gives(work, skill, lines):
    _, ana = work(**{skill: 500})
    head, *shown = ana.command(f"/{skill.lower()}")
    assert head == f"{skill.title()}: 500 XP(0/11,020)"
    assert set(lines) <= set(shown)


@pytest.mark.parametrize(
    ("at", "operator", "shown"), [(7, False, True), (7.1, False, False), (90, True, True)]
)
def test_inspect_reaches_five_blocks_unless_one_is_an_operator(work, at, operator, shown):
    arena, _ = work(MINING=12)
    lines = join(arena, "ben", at=(at, 0, 0), operator=operator).command("/inspect ANA")
    assert ("Mining: 12 XP(0/1,260)" in lines) == shown
    assert ("within 5 blocks" in lines[0]) != shown


def test_the_console_inspects_one_who_is_away_and_a_player_cannot(work):
    arena, ana = work()
    ana.fish()
    ana.leave()
    assert {"Skills of ana", "Fishing: 0 XP(40/1,020)"} <= set(arena.command("/inspect ana"))
    assert "within 5 blocks" in join(arena, "ben").command("/inspect ana")[0]
    assert "no player named zed has played here" in arena.command("/inspect zed")[0]


def test_the_leaderboard_has_ten_to_a_page_online_or_not(work):
    arena, ana = work()
    for number in range(1, 13):
        player = join(arena, f"p{number}")
        arena.command(f"/mmoedit p{number} mining {number}")
        player.leave()
    arena.command("/mmoedit ana all 5")
    assert ana.command("/mctop")[:3] == ["Power level, page 1", "1. ana 50", "2. p12 12"]
    assert ana.command("/mctop MINING 2") == ["Mining, page 2", "11. p3 3", "12. p2 2", "13. p1 1"]
    assert ana.command("/mctop fishing") == ["Fishing, page 1", "1. ana 5"]
    assert ana.command("/mctop fishing 2")[1] == "Nobody is on this page."


@pytest.mark.parametrize("words", ["ana mining -1", "ana cooking 5", "zed mining 5", "ana mining"])
def test_a_bad_mmoedit_changes_nothing(work, words):
    arena, ana = work(MINING=3)
    assert arena.command(f"/mmoedit {words}")[0].startswith("Sorry")
    assert ana.command("/stats")[-1] == "Power level: 3"


def test_only_an_administrator_sets_a_level(work):
    arena, ana = work()
    assert ana.command("/mmoedit ana mining 9")[0].startswith("Sorry")
    operator = join(arena, "op", operator=True)
    assert operator.command("/mmoedit ana mining 9") == ["ana now has level 9 in Mining."]

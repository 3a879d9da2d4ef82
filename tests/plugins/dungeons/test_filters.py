"""Powers and loot by difficulty."""

import pytest

from mobwright import Cause, Content, Location, hookimpl
from mobwright.check import check
from tests.plugins.dungeons.crypt import begin, bosses, crypt

LEGACY = [{"name": name} for name in ("Easy", "Medium", "Hard")]


def fireproof_on(ids):
    return {"powers": [{"filename": "invulnerability_fire.yml", "difficultyID": ids}]}


def is_fireproof(arena, elite):
    return arena.game.combat.hurt(elite, 1, Cause.FIRE_TICK) == 0


@pytest.mark.parametrize(
    ("ids", "difficulty", "has_it"),
    [
        ([1, 2], "normal", False),
        ([1, 2], "hard", True),
        ([1, 2], "mythic", True),
        (1, "hard", True),
        ([], "normal", False),
        ("", "normal", False),
        ([{"a": 1}], "normal", False),
    ],
)
def test_a_power_is_on_the_difficulties_that_its_filter_names(camp, ids, difficulty, has_it):
    arena, party = camp(1, lich=fireproof_on(ids))
    begin(arena, party, difficulty)
    assert is_fireproof(arena, *bosses(arena, "lich")) is has_it


@pytest.mark.parametrize(("difficulty", "has_it"), [("medium", False), ("hard", True)])
def test_in_a_legacy_package_hard_is_the_top(camp, difficulty, has_it):
    arena, party = camp(1, lich=fireproof_on(2), difficulties=LEGACY)
    begin(arena, party, difficulty)
    assert is_fireproof(arena, *bosses(arena, "lich")) is has_it


def test_with_no_difficulties_no_filter_matches(camp):
    arena, party = camp(1, lich=fireproof_on([0, 1, 2]), difficulties=[])
    begin(arena, party, "")
    assert not is_fireproof(arena, *bosses(arena, "lich"))


def test_a_filter_restricts_none_of_a_summons_own_powers(camp):
    arena, party = camp(1, lich=fireproof_on(2))
    begin(arena, party, "normal")
    (lich,) = bosses(arena, "lich")
    summon = arena.game.spawns.boss(lich.boss, lich.location, owner=lich)
    assert (is_fireproof(arena, lich), is_fireproof(arena, summon)) == (False, True)


@pytest.mark.parametrize("ids", [[2], []])
def test_a_filter_restricts_no_boss_of_the_open_world(camp, ids):
    arena, _ = camp(0, lich=fireproof_on(ids))
    assert is_fireproof(arena, arena.spawn("lich"))


@pytest.mark.parametrize(("assigned", "has_it"), [(0, False), (1, True), (2, False)])
def test_another_plugins_instance_has_the_id_that_it_assigns_and_no_scaling(camp, assigned, has_it):
    arena, party = camp(2, lich=fireproof_on("hard"))
    match = arena.game.matches.open("theirs", managed=True, difficulty_id=assigned)
    arena.game.matches.admit(match, [it.player for it in party])
    lich = arena.spawn("lich", at=Location("theirs", 0, 64, 0))
    assert (is_fireproof(arena, lich), lich.max_health) == (has_it, 70)


def blade(ids, chance=1):
    return {"uniqueLootList": [{"filename": "blade.yml", "chance": chance, "difficultyID": ids}]}


@pytest.mark.parametrize(("difficulty", "drops"), [("normal", 1), ("hard", 0), (None, 1)])
def test_a_loot_filter_follows_the_recipients_dungeon_and_blocks_nothing_outside(
    camp, difficulty, drops
):
    arena, (ana,) = camp(1, lich=blade(0))
    if difficulty:
        begin(arena, [ana], difficulty)
    ana.hit(bosses(arena, "lich")[0] if difficulty else arena.spawn("lich"))
    arena.advance(1)
    assert len(ana.loot) == drops


def test_a_difficulty_changes_nothing_about_an_item_that_drops_on_all(camp):
    def won(difficulty):
        arena, (ana,) = camp(1, lich=blade([0, 1, 2]))
        begin(arena, [ana], difficulty)
        ana.hit(*bosses(arena, "lich"))
        arena.advance(1)
        (item,) = ana.loot
        return item

    assert won("normal") == won("hard") == won("mythic")


def test_a_filtered_entry_still_rolls_its_chance(make_arena):
    class Counter:
        drops = 0

        @hookimpl
        def before_drops(self, drops):
            self.drops += len(drops.drops)
            drops.cancel()

    counter = Counter()
    arena = make_arena(crypt(lich=blade(0, 0.05)), difficulty="normal", plugins=[counter])
    ana = arena.join("ana", level=25)
    for _ in range(400):
        ana.hit(arena.spawn("lich"))
        arena.advance(1)
    assert 8 <= counter.drops <= 34  # 20, within three standard deviations


@pytest.mark.parametrize("ids", [[], " "])
def test_a_loot_entry_with_an_empty_filter_is_rejected_at_load(ids):
    assert Content.from_texts(crypt(lich=blade(ids))).boss("lich").unique_loot_list == ()


def test_an_unknown_difficulty_warns_once_with_its_file_and_still_matches_by_its_text(camp):
    keys = {"lich": fireproof_on(" &5ABYSS"), "difficulties": [{"name": "Deep", "id": "abyss"}]}
    arena, party = camp(1, **keys)
    for _ in range(2):
        party[0].command("em quit")
        begin(arena, party, "deep")
    (warning,) = arena.log
    assert warning.startswith("content_packages/crypt.yml:1: the difficulty 'Deep' is none of")
    assert is_fireproof(arena, *bosses(arena, "lich"))


def test_check_names_a_filter_that_no_difficulty_of_the_package_can_match():
    found = check(Content.from_texts(crypt(lich=fireproof_on("heroic")))).diagnostics
    assert [(it.file, it.message) for it in found] == [
        ("custombosses/lich.yml", "difficultyID: 'heroic' is no difficulty of crypt.yml")
    ]

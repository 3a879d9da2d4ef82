"""Need/greed votes, in a dungeon and in a party."""

from collections import Counter

import pytest

from mobwright import Location, MemoryStorage, TimeSet
from tests.plugins.dungeons.crypt import begin, bosses, crypt, gather, heard

MINUTE_TICKS = 1200


def drops(*entries, **fields):
    return {"uniqueLootList": [*entries] or [{"filename": "blade.yml", **fields}]}


def skip(arena, seconds=60):
    arena.send(TimeSet(arena.game.clock.epoch_seconds + seconds))


@pytest.fixture
def slain(camp):
    """Ana and Ben have killed the lich, and two blades are up. Cleo has only looked on."""

    def make(**fields):
        arena, party = camp(3, lich=drops(difficultyID=0, **fields))
        begin(arena, party)
        (lich,) = bosses(arena, "lich")
        party[0].hit(lich, share=0.99)
        party[1].hit(lich, share=0.01)
        return arena, party

    return make


def need_all(fighter):
    fighter.command("em loot")
    for entry in fighter.menu.entries:
        fighter.command(entry.command)


def test_need_beats_greed_after_a_minute_and_the_winner_gets_it_soulbound(slain):
    arena, (ana, ben, cleo) = slain()
    need_all(ben)
    assert [entry.marked for entry in ben.menu.entries] == [True, True]
    arena.advance(MINUTE_TICKS - 4)
    assert ben.loot == []
    arena.advance(1)
    assert ([item.owner for item in ben.loot], ana.loot) == ([ben.id, ben.id], [])
    assert heard(ana).count("ben wins Blade (level 25) on need.") == 2
    assert "Blade" not in heard(cleo)


def test_need_can_be_taken_back_and_only_participants_have_a_say(slain):
    arena, (ana, ben, cleo) = slain()
    need_all(ana)
    need_all(ben)
    need_all(ben)
    assert cleo.command("em loot") == ["Sorry, you are in no vote."]
    assert "no vote for an item 1" in cleo.command("em loot need 1")[0]
    skip(arena)
    assert len(ana.loot) == 2


def test_among_equals_each_item_is_drawn_by_itself_and_evenly(slain):
    arena, (ana, ben, _) = slain(amount=40)
    skip(arena)
    assert len(ana.loot) + len(ben.loot) == 80
    assert 27 <= len(ana.loot) <= 53  # 40, within three standard deviations


def test_one_participant_gets_it_on_the_next_tick(camp):
    arena, (ana,) = camp(1, lich=drops(difficultyID=0))
    begin(arena, [ana])
    ana.hit(*bosses(arena, "lich"))
    assert ana.loot == []
    arena.advance(1)
    assert len(ana.loot) == 1


def test_quitting_the_dungeon_withdraws_nobody_but_logging_out_does(slain):
    arena, (ana, ben, _) = slain()
    need_all(ben)
    ana.command("em quit")
    ben.leave()
    skip(arena)
    assert (len(ana.loot), arena.join("ben").loot) == (2, [])


def test_with_nobody_left_it_waits_for_its_winners_return(slain):
    arena, (ana, ben, _) = slain()
    need_all(ben)
    ana.leave()
    ben.leave()
    skip(arena)
    arena = arena.restart()
    ben = arena.join("ben")
    assert (len(ben.loot), "You won Blade (level 25) while you were away." in heard(ben)) == (
        2,
        True,
    )
    ben.leave()
    assert len(arena.join("ben").loot) == 2


@pytest.mark.parametrize("crash", [False, True])
def test_an_open_vote_is_settled_at_the_next_start(slain, crash):
    arena, (_, ben, _) = slain()
    need_all(ben)
    arena = arena.restart(crash=crash).restart(crash=crash)
    assert [len(arena.join(name).loot) for name in ("ana", "ben", "cleo")] == [0, 2, 0]


def test_it_is_settled_even_if_storage_is_slow(make_arena):
    arena = make_arena(crypt(lich=drops()), storage=MemoryStorage(slow=True))
    ana, _ = gather(arena, 2)
    arena.advance(10)
    ana.hit(arena.spawn("lich"))
    arena.advance(10)
    arena = arena.restart()
    party = gather(arena, 2)
    arena.advance(30)
    assert sum(len(it.loot) for it in party) == 1


def test_only_those_with_the_items_permission_can_win_it(camp):
    arena, _ = camp(0, lich=drops(permission="blades"))
    ana, ben = arena.join("ana", permissions=["blades"]), arena.join("ben")
    ana.command("em party invite ben")
    ben.command("em party accept")
    ana.hit(arena.spawn("lich"))
    assert ben.command("em loot") == ["Sorry, you are in no vote."]
    skip(arena)
    assert len(ana.loot) == 1


def test_equipment_goes_to_the_party_and_everything_else_stays_personal(camp):
    files = {"customitems/key.yml": "material: STICK\nname: Key\nitemType: UNIQUE"}
    arena, (ana, ben) = camp(2, files, lich=drops("blade.yml", "key.yml", "material=IRON_AXE"))
    ana.hit(arena.spawn("lich"))
    need_all(ben)
    skip(arena)
    assert Counter(item.material for item in ana.loot) == {"STICK": 1, "IRON_AXE": 1}
    assert "DIAMOND_SWORD" in [item.material for item in ben.loot]


def test_with_no_second_member_nearby_or_in_another_plugins_instance_it_is_personal(camp):
    arena, (ana, ben) = camp(2, lich=drops())
    ben.move_to((200, 0, 0))
    ana.hit(arena.spawn("lich"))
    assert len(ana.loot) == 1
    theirs = Location("theirs", 0, 64, 0)
    arena.game.matches.open("theirs", managed=True)
    ana.move_to(theirs)
    ben.move_to(theirs)
    ana.hit(arena.spawn("lich", at=theirs))
    assert len(ana.loot) == 2


def test_later_kills_join_a_party_vote_which_lasts_two_minutes_at_most(camp):
    arena, (ana, ben) = camp(2, lich=drops())
    for seconds in (50, 50, 19):
        ana.hit(arena.spawn("lich"))
        skip(arena, seconds)
    assert ana.loot + ben.loot == []
    skip(arena, 1)
    assert len(ana.loot + ben.loot) == 3


def test_leaving_the_party_withdraws_from_its_vote(camp):
    arena, (ana, ben) = camp(2, lich=drops())
    ana.hit(arena.spawn("lich"))
    need_all(ben)
    ben.command("em party leave")
    skip(arena)
    assert len(ana.loot) == 1


def test_the_locked_out_join_no_vote(camp):
    arena, (ana,) = camp(1, lich=drops(difficultyID=0))
    begin(arena, [ana])
    ana.hit(*bosses(arena, "lich"))
    ana.command("em quit")
    ben = arena.join("ben", level=25)
    ana.command("em party invite ben")
    ben.command("em party accept")
    begin(arena, [ana, ben])
    (lich,) = bosses(arena, "lich")
    ana.hit(lich, share=0.5)
    ben.hit(lich, share=0.5)
    arena.advance(1)
    assert (len(ana.loot), len(ben.loot)) == (1, 1)

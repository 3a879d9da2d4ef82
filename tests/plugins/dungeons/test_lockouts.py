import pytest

from mobwright import Outcome, TimeSet
from tests.plugins.dungeons.crypt import begin, bosses, heard

DAY = 86_400
GEM = {"uniqueLootList": ["material=EMERALD"]}


def slay(arena, party, difficulty="normal", at=0):
    """One run, in which the first of the party kills the lich at this time of the wall clock."""
    match = begin(arena, party, difficulty)
    arena.send(TimeSet(at))
    party[0].hit(*bosses(arena, "lich"))
    for fighter in party:
        fighter.command("em quit")
    return match


def test_a_kill_locks_its_boss_on_every_difficulty_but_objectives_still_count(camp):
    arena, (ana,) = camp(1, lich=GEM)
    slay(arena, [ana])
    xp = ana.xp_gained("SWORDS")
    assert slay(arena, [ana], "mythic", at=DAY - 90 * 60).outcome is Outcome.VICTORY
    assert (len(ana.loot), ana.xp_gained("SWORDS")) == (1, xp)
    assert "Lich pays you nothing for another 2 d 1 h 30 min." in heard(ana)


@pytest.mark.parametrize(("at", "gems"), [(3 * DAY - 1, 1), (3 * DAY, 2)])
def test_it_lasts_three_days_of_the_wall_clock_and_no_kill_renews_it(camp, at, gems):
    arena, (ana,) = camp(1, lich=GEM)
    for moment in (0, 2 * DAY, at):
        slay(arena, [ana], at=moment)
    assert len(ana.loot) == gems


def test_it_outlasts_a_restart_until_an_administrator_clears_it(camp):
    arena, party = camp(1, lich=GEM)
    slay(arena, party)
    arena = arena.restart(crash=True)
    ana = arena.join("ana", level=25)
    slay(arena, [ana])
    assert (ana.loot, ana.command("em dungeon lockouts")) == ([], ["lich at 80,64,0: 3 d"])
    assert "lack the permission" in ana.command("em dungeon resetlockout ana")[0]
    arena.command("em dungeon resetlockout ana")
    slay(arena, [ana])
    assert len(ana.loot) == 1


def test_a_nearby_member_who_dealt_nothing_is_locked_too(camp):
    arena, (ana, ben) = camp(2, lich=GEM)
    slay(arena, [ana, ben])
    slay(arena, [ben, ana])
    assert ben.loot == []


def test_each_place_of_a_boss_has_its_own_lockout(camp):
    arena, (ana,) = camp(1)
    begin(arena, [ana])
    for rat in bosses(arena, "rat"):
        ana.hit(rat)
    assert ana.command("em dungeon lockouts") == ["rat at 40,64,0: 3 d", "rat at 45,64,0: 3 d"]


def test_zero_minutes_turns_them_off(camp):
    arena, (ana,) = camp(1, lich=GEM, dungeonLockoutMinutes=0)
    slay(arena, [ana])
    slay(arena, [ana])
    assert len(ana.loot) == 2

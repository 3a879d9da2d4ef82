"""The `zombie_necronomicon` power, and the routine behind it."""

import pytest

from mobwright import Label, Left, ScriptFault
from tests.lua_powers.casting import minions, summoned
from tests.packs import pack

UNDEAD = minions("necronomicon_zombie", "necronomicon_skeleton")


@pytest.fixture
def rite(duel):
    """Ana has just struck the boss. Nothing but the rite takes its summons away."""
    keys = {"cullReinforcements": False, "followDistance": 100, "phases": ["husk.yml:0.1"]}
    arena, boss, ana = duel("zombie_necronomicon", files=UNDEAD | minions("husk"), **keys)
    ana.hit(boss, 1)
    return arena, boss, ana


def horde(arena, boss):
    return [elite for elite in arena.entities("VILLAGER") if elite is not boss]


def test_it_stands_and_raises_one_of_its_level_every_three_seconds_up_to_eleven(rite):
    arena, boss, ana = rite
    start = arena.tick
    for _ in range(66):
        assert not boss.ai
        ana.hit(boss, 1)
        arena.advance(10)
    arena.advance(200)
    raised = summoned(arena, boss, start)
    assert [(tick, spawn.level) for tick, spawn in raised] == [(1 + 60 * n, 25) for n in range(11)]
    assert all(undead.summoner is boss for undead in horde(arena, boss))
    assert boss.ai


def test_each_is_tossed_up(rite):
    arena, boss, _ = rite
    arena.advance()
    assert horde(arena, boss)[0].y == boss.y + 0.5


def test_a_death_in_a_full_horde_is_made_good(rite):
    arena, boss, ana = rite
    arena.advance(700)
    ana.hit(horde(arena, boss)[0])
    arena.advance(60)
    assert len(horde(arena, boss)) == 11
    assert not boss.ai


def test_four_in_five_are_zombies(duel):
    arena, _, ana = duel("zombie_necronomicon", files=UNDEAD)
    for _ in range(300):
        ana.hit(arena.spawn("boss"), 1)
    arena.advance()
    files = [elite.boss.id for elite in arena.entities("VILLAGER") if elite.summoner]
    assert len(files) == 300
    assert files.count("necronomicon_zombie.yml") == pytest.approx(240, abs=21)


ENDINGS = {
    "flight": lambda arena, boss, ana: ana.move_to((30.1, 0, 0)),
    "logout": lambda arena, boss, ana: arena.send(Left(ana.id)),
    "death": lambda arena, boss, ana: arena.game.combat.hurt(ana.player, 1e6),
    "boss's death": lambda arena, boss, ana: kill(boss, ana),
    "new phase": lambda arena, boss, ana: ana.hit(boss),
}


def kill(boss, fighter):
    boss.phases_left = ()
    fighter.hit(boss)


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_horde_crumbles_when_the_duel_is_over(rite, ending):
    arena, boss, ana = rite
    ana.move_to((30, 0, 0))
    arena.advance(100)
    assert len(horde(arena, boss)) == 2
    ENDINGS[ending](arena, boss, ana)
    arena.advance()
    assert horde(arena, boss) == []
    assert boss.ai


def test_the_chant_scrolls_through_31_characters(rite):
    arena, _, _ = rite
    arena.advance(10)
    first, second, *_ = (label.text for label in arena.effects(Label) if label.entity[0] == "e")
    assert len(first) == 31
    assert second[:30] == first[1:]


def test_a_summon_past_the_limit_is_reported_once_and_the_rite_goes_on(make_arena):
    files = pack(UNDEAD, ai=False, powers=["zombie_necronomicon.yml"])
    arena = make_arena(files, allow_script_faults=True)
    boss, ana = arena.spawn("boss"), arena.join("ana")
    crowd = [arena.game.spawns.entity("PIG", boss.location, owner=boss) for _ in range(256)]
    ana.hit(boss, 1)
    arena.advance(61)
    (fault,) = arena.effects(ScriptFault)
    assert "256 living summons" in fault.reason
    for pig in crowd:
        arena.game.spawns.remove(pig)
    arena.advance(60)
    assert len(summoned(arena, boss)) == 1

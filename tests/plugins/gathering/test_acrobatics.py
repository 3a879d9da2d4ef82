import pytest

from mobwright import Cause, Item, Respawned, ShieldUsed, Slot, Wounded, hookimpl
from tests.plugins.gathering.trials import (
    ALWAYS,
    assert_rate,
    join,
    rising,
    still,
    told,
    toughen,
    xp,
)

FALL_XP = [2, 4, 6, 8, 10, 12, 14, 16, 16, 20, 22, 24, 26, 26, 30, 32, 32]
DODGER = {"acrobatics": {"dodge": ALWAYS}}


def test_a_fall_that_is_survived_pays_by_its_height(work):
    arena, ana = work()
    for height, paid in [*enumerate(FALL_XP, 4), (3, 0), (3.5, 0), (4.2, 4), (22, 32), (23, 0)]:
        arena.advance(10)
        arena.game.combat.heal(ana.player, 20)
        before = xp(arena, "ACROBATICS")
        ana.fall(height)
        assert (xp(arena, "ACROBATICS") - before, ana.player.alive) == (paid, height < 23), height


@pytest.mark.parametrize(
    ("height", "sneaking", "damage", "paid", "text"),
    [
        (13, False, 3, 20, "*Rolled*"),
        (6, False, 0, 6, "*Rolled*"),
        (20, True, 3, 32, "*Rolled perfectly*"),
        (29, False, 19, 32, "*Rolled*"),
        (30, False, 27, 0, None),
    ],
)
def test_a_roll_takes_seven_off_and_a_graceful_one_fourteen_unless_the_rest_kills(
    work, height, sneaking, damage, paid, text
):
    arena, ana = work(ACROBATICS=1000)
    ana.fall(height, sneaking=sneaking)
    assert (arena.damage_to(ana)[0].amount, xp(arena, "ACROBATICS")) == (damage, paid)
    assert told(ana) == ([text] if text else [])


@pytest.mark.parametrize(
    ("level", "sneaking", "percent"),
    [(0, False, 0), (300, False, 30), (300, True, 60), (500, True, 100)],
)
def test_the_chance_of_a_roll_is_doubled_by_sneaking(work, level, sneaking, percent):
    arena, ana = work(steady=True, ACROBATICS=level)
    toughen(arena, ana.player)
    for height in rising(200):
        ana.fall(height, sneaking=sneaking)
    assert len(arena.damage_to(ana)) == 200
    assert_rate(len(told(ana)), 200, percent)


def test_a_fall_with_an_ender_pearl_or_into_water_pays_nothing(work):
    arena, ana = work(ACROBATICS=1000)
    ana.equip(Item("ENDER_PEARL"))
    ana.fall(8)
    ana.equip(None)
    arena.game.blocks.place(ana.player.location, "WATER")
    ana.fall(15)
    assert (ana.health, xp(arena, "ACROBATICS"), told(ana)) == (15, 0, [])


@pytest.mark.parametrize(("level", "percent"), [(0, 0), (400, 10), (1000, 25), (3000, 25)])
def test_each_level_adds_a_fortieth_of_a_percent_to_the_dodge(work, level, percent):
    arena, ana = work(steady=True, ACROBATICS=level)
    toughen(arena, ana.player)
    zombie = still(arena, "ZOMBIE")
    arena.send(*(Wounded(zombie.id, ana.id, amount) for amount in rising(1200)))
    assert_rate(told(ana).count("*Dodged*"), 1200, percent)


@pytest.mark.parametrize(
    ("blow", "taken", "paid"), [(8, 4, 16), (1.5, 1, 3), (0.5, 0.5, 1), (38, 19, 76), (40, 40, 0)]
)
def test_a_dodge_halves_a_blow_unless_the_half_kills(work, blow, taken, paid):
    arena, ana = work(DODGER, ACROBATICS=1)
    arena.send(Wounded(still(arena, "ZOMBIE").id, ana.id, blow))
    assert (arena.damage_to(ana)[0].amount, xp(arena, "ACROBATICS")) == (taken, paid)


def test_an_elites_strike_is_dodged_by_a_named_step_but_fire_and_a_blocked_one_are_not(work):
    arena, ana = work(DODGER, ACROBATICS=1)
    boss = arena.spawn("boss", level=1)
    arena.game.combat.strike_exactly(boss, ana.player, 6)
    arena.game.combat.hurt(ana.player, 2, Cause.FIRE)
    ana.equip(Item("SHIELD"), Slot.OFF_HAND)
    arena.send(ShieldUsed(ana.id))
    arena.advance(12)
    arena.game.combat.strike(boss, ana.player)
    dodged = [[it.by for it in hit.working if it.name == "dodge"] for hit in arena.damage_to(ana)]
    assert (arena.damage_to(ana)[0].amount, dodged) == (3, [["gathering"], [], []])


def test_a_dodge_pays_nothing_for_five_seconds_after_a_respawn(work):
    arena, ana = work(DODGER, ACROBATICS=1)
    blow = Wounded(still(arena, "ZOMBIE").id, ana.id, 4)
    ana.fall(60)
    arena.send(Respawned(ana.id, ana.player.location))
    arena.advance(85)
    arena.send(blow)
    assert (told(ana).count("*Dodged*"), xp(arena, "ACROBATICS")) == (1, 0)
    arena.advance(13)
    arena.send(blow)
    assert xp(arena, "ACROBATICS") == 8


def test_dodging_a_party_member_pays_nothing(work):
    class Friends:
        @hookimpl(tryfirst=True)
        def party_members(self, player):
            return ana.player, ben.player

    arena, ana = work(DODGER, plugins=[Friends], ACROBATICS=1)
    ben = join(arena, "ben")
    arena.send(Wounded(ben.id, ana.id, 4))
    assert (ana.health, xp(arena, "ACROBATICS")) == (18, 0)

import pytest

from mobwright import BlockUsed, Cause, HandChanged, Item, MobTamed, Wounded
from tests.plugins.gathering.trials import assert_rate, join, rising, still, told, xp


def wolf_of(arena, ana):
    ana.call_pet(Item("BONE", 10))
    return arena.entities("WOLF")[0]


@pytest.mark.parametrize(("bait", "pet"), [("BONE", "WOLF"), ("COD", "CAT")])
@pytest.mark.parametrize("held", [10, 12])
def test_ten_bones_call_a_wolf_and_ten_fish_a_cat(work, bait, pet, held):
    arena, ana = work()
    ana.call_pet(Item(bait, held))
    (mob,) = arena.entities(pet)
    assert (mob.master, mob.health) == (ana.player, mob.max_health)
    assert mob.distance_to(ana.player) < 1
    assert ana.player.equipment.main_hand == (Item(bait, 2) if held == 12 else None)
    assert xp(arena, "TAMING") == 0


def test_a_call_needs_ten_and_a_crouch(work):
    arena, ana = work()
    ana.call_pet(Item("BONE", 9))
    ana.equip(Item("BONE", 10))
    arena.send(BlockUsed(ana.id, arena.at((2, -1, 0)), "STONE"))
    assert (arena.entities("WOLF"), arena.effects(HandChanged)) == ([], [])


@pytest.mark.parametrize(("at", "comes"), [((41, 0, 39), False), ((43, 0, 0), True)])
def test_a_wolf_within_forty_blocks_on_each_axis_stops_the_call(work, at, comes):
    arena, ana = work()
    still(arena, "WOLF", at)
    ana.call_pet(Item("BONE", 10))
    assert (len(arena.entities("WOLF")), len(arena.effects(HandChanged))) == (1 + comes, comes)


def test_the_owner_gains_as_the_wolf_loses_health_to_an_enemy(work):
    arena, ana = work()
    wolf = wolf_of(arena, ana)
    arena.game.combat.hurt(wolf, 1, Cause.FIRE)
    arena.send(Wounded(ana.id, wolf.id, 2))
    arena.advance(10)
    assert xp(arena, "TAMING") == 0
    left = wolf.health
    arena.send(Wounded(still(arena, "ZOMBIE").id, wolf.id, 50))
    assert xp(arena, "TAMING") == left > 0


def test_taming_pays_and_its_half_points_add_up(work):
    arena, ana = work()
    paid = []
    for animal in ("WOLF", "WOLF", "CAT", "OCELOT", "HORSE"):
        arena.send(MobTamed(ana.id, (pet := still(arena, animal)).id))
        paid.append(xp(arena, "TAMING"))
        assert pet.master is ana.player
    assert paid == [12, 25, 50, 75, 75]


@pytest.mark.parametrize(("level", "percent"), [(0, 0), (300, 30), (1000, 100)])
def test_each_level_adds_a_tenth_of_a_percent_to_the_gore(work, level, percent):
    arena, ana = work(steady=True, TAMING=level)
    wolf, cow = wolf_of(arena, ana), still(arena, "COW", health=1e6)
    arena.send(*(Wounded(wolf.id, cow.id, amount) for amount in rising(500)))
    assert_rate([hit.amount for hit in arena.damage_to(cow)].count(8), 500, percent)


def test_a_wolf_joins_its_owners_fight_and_its_gore_doubles_the_bite_and_bleeds(work):
    arena, ana = work(TAMING=1000)
    wolf, boss = wolf_of(arena, ana), arena.spawn("boss")
    ana.hit(boss, 1)
    while len(arena.damage_to(boss)) == 1 and arena.tick < 100:
        arena.advance()
    arena.game.spawns.remove(wolf)
    arena.advance(130)
    assert [hit.amount for hit in arena.damage_to(boss)] == [1, 8, 2, 2]
    assert told(ana)[-1] == "*Your wolf gored its prey*"


def test_a_wolf_knows_its_owner_when_they_come_back(work):
    arena, ana = work()
    wolf = wolf_of(arena, ana)
    ana.leave()
    assert join(arena, "ana").player is wolf.master

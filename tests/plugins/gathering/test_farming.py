"""No mob is an endless source of XP or items."""

import pytest

from mobwright import Item, MobHandedOver, MobReeled, MobTamed, Payload, Vec, Wounded
from tests.packs import boss
from tests.plugins.gathering.trials import ALWAYS, still, told, toughen, xp

DODGER = {"acrobatics": {"dodge": ALWAYS}}
SKILLS = ("SWORDS", "ACROBATICS", "TAMING")


def zombie_from(arena, origin):
    spawns, at = arena.game.spawns, arena.at((1, 0, 0))
    if origin == "the wild":
        return still(arena, "ZOMBIE")
    if origin == "a spawner":
        arena.send(MobHandedOver("z", "ZOMBIE", at.shifted(90), bred=True))
        return arena.game.world.entity("z")
    if origin == "a plain mob":
        return spawns.entity("ZOMBIE", at.shifted(90), owner=still(arena, "EVOKER"))
    lord = arena.spawn("boss")
    if origin == "an elite":
        return spawns.entity("ZOMBIE", at.shifted(90), owner=lord)
    return spawns.boss(lord.boss, at, owner=lord, reinforcement=origin == "a reinforcement")


@pytest.mark.parametrize(
    "origin", ["the wild", "a spawner", "a plain mob", "an elite", "a reinforcement", "a Lua boss"]
)
def test_a_bred_or_summoned_mob_pays_no_skill_and_drops_nothing_when_shaken(work, origin):
    arena, ana = work(DODGER, ACROBATICS=1, FISHING=500)
    zombie = zombie_from(arena, origin)
    arena.send(Wounded(ana.id, zombie.id, 4), Wounded(zombie.id, ana.id, 4))
    ana.call_pet(Item("BONE", 10))
    arena.send(Wounded(zombie.id, arena.entities("WOLF")[0].id, 3), MobReeled(ana.id, zombie.id))
    earned = [xp(arena, skill) for skill in SKILLS], len(ana.loot)
    assert earned == (([4, 8, 3], 1) if origin == "the wild" else ([0, 0, 0], 0))
    assert "*Dodged*" in told(ana)


@pytest.mark.parametrize(("origin", "paid"), [("the wild", 8), ("a spawner", 0), (None, 0)])
def test_a_dodged_arrow_pays_as_its_shooter_does(work, origin, paid):
    arena, ana = work(DODGER, ACROBATICS=1)
    owner = zombie_from(arena, origin) if origin else None
    shot = {"velocity": Vec(-1.9, 0, 0), "owner": owner, "payload": Payload()}
    arena.game.spawns.entity("ARROW", arena.at((4, 1, 0)), **shot)
    arena.advance(3)
    assert (told(ana), xp(arena, "ACROBATICS")) == (["*Dodged*"], paid)


def test_one_mob_pays_for_six_dodges(work):
    arena, ana = work(DODGER, ACROBATICS=1)
    toughen(arena, ana.player)
    for elite in (arena.spawn("boss"), arena.spawn("boss")):
        for _ in range(9):
            arena.advance(10)
            arena.game.combat.strike_exactly(elite, ana.player, 5)
    assert (told(ana).count("*Dodged*"), xp(arena, "ACROBATICS")) == (18, 2 * 6 * 10)


def test_one_mob_pays_for_a_hundred_of_a_wolfs_health(work):
    arena, ana = work()
    ana.call_pet(Item("BONE", 10))
    wolf, cow = arena.entities("WOLF")[0], still(arena, "COW", health=1000)
    toughen(arena, wolf)
    arena.send(*(Wounded(cow.id, wolf.id, amount) for amount in (60, 200, 500)))
    assert xp(arena, "TAMING") == 100


@pytest.mark.parametrize(("kind", "health"), [("elite", 70), ("ZOMBIE", 20)])
def test_a_mob_that_heals_pays_for_its_health_once(work, kind, health):
    arena, ana = work()
    mob = arena.spawn("boss") if kind == "elite" else still(arena, kind)
    for _ in range(60):
        ana.attack(mob)
        arena.game.combat.heal(mob, 100)
        arena.advance(13)
    assert sum(hit.amount for hit in arena.damage_to(mob)) > health
    assert xp(arena, "SWORDS") == pytest.approx(health, abs=1)


@pytest.mark.parametrize(("kind", "items"), [("elite", 20), ("PIG", 10)])
def test_a_mob_that_heals_cannot_be_shaken_for_ever(work, kind, items):
    files = {"custombosses/boss.yml": boss(ai=False, healthMultiplier=1000)}
    arena, ana = work(files=files, FISHING=500)
    mob = arena.spawn("boss") if kind == "elite" else still(arena, kind)
    for _ in range(30):
        arena.send(MobReeled(ana.id, mob.id))
        arena.game.combat.heal(mob, 100)
    assert len(ana.loot) == items


def test_taming_a_bred_animal_pays_nothing(work):
    arena, ana = work()
    arena.send(MobHandedOver("w", "WOLF", arena.at((1, 0, 0)), bred=True), MobTamed(ana.id, "w"))
    assert (arena.game.world.entity("w").master, xp(arena, "TAMING")) == (ana.player, 0)

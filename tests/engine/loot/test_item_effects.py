"""The potion effects of worn and held items."""

import pytest

from mobwright import Equipment, Item, ItemEffect, Slot, StatusApplied


def wearing(*effects, **keys):
    return Equipment(Item("IRON_SWORD", level=1), boots=Item("IRON_BOOTS", effects=effects, **keys))


def on_target(effect, amplifier=0):
    return ItemEffect(effect, amplifier, on_target=True, on_hit=True)


def applied(arena, bearer):
    given = arena.effects(StatusApplied)
    return [(it.status, it.level, it.ticks) for it in given if it.entity == bearer.id]


def test_a_continuous_effect_is_renewed_on_the_wearer_until_the_item_comes_off(scene):
    effects = ItemEffect("SPEED", 1, on_target=True), ItemEffect("NIGHT_VISION", 0)
    arena, _, ana = scene(equipment=wearing(*effects))
    arena.advance(45)
    assert applied(arena, ana) == [("SPEED", 2, 40), ("NIGHT_VISION", 1, 300)] * 3
    ana.equip(None, Slot.BOOTS)
    arena.advance(40)
    assert ana.player.status_level("SPEED") == 0
    ana.equip(wearing(*effects).boots, Slot.OFF_HAND)
    arena.advance()
    assert ana.player.status_level("SPEED") == 2


@pytest.mark.parametrize(("ticks", "amplifier"), [(30, 2), (200, 0)], ids=["stronger", "longer"])
def test_it_gives_way_to_a_stronger_or_longer_effect(scene, ticks, amplifier):
    arena, _, ana = scene(equipment=wearing(ItemEffect("SPEED", 1)))
    arena.game.statuses.apply_potion(ana.player, "SPEED", ticks, amplifier)
    arena.advance(25)
    assert applied(arena, ana) == [("SPEED", amplifier + 1, ticks)]


@pytest.mark.parametrize(
    "equipment",
    [
        wearing(ItemEffect("ABSORPTION", 0), ItemEffect("HEALTH_BOOST", 0, on_hit=True)),
        wearing(ItemEffect("SPEED", 0), ItemEffect("HASTE", 0, on_hit=True), worn_out=True),
        wearing(ItemEffect("SPEED", 0), level=90),
    ],
    ids=["never", "worn out", "barred"],
)
def test_what_gives_nothing(scene, equipment):
    arena, boss, ana = scene(equipment=equipment)
    ana.attack(boss)
    arena.advance(2)
    assert applied(arena, ana) == []


def test_a_hit_gives_effects_for_the_seconds_of_their_files(scene):
    effects = on_target("WITHER", 1), on_target("GLOWING"), ItemEffect("STRENGTH", 0, on_hit=True)
    files = {"potionEffects/increase_damage.yml": "onHitDuration: 2\nisEnabled: false"}
    arena, boss, ana = scene(files, equipment=wearing(*effects))
    ana.attack(boss)
    assert applied(arena, boss) == [("WITHER", 2, 300), ("GLOWING", 1, 1200)]
    assert applied(arena, ana) == [("STRENGTH", 1, 40)]


def test_direct_damage_gives_none_and_a_plain_mob_is_a_target_too(scene):
    arena, boss, ana = scene(equipment=wearing(on_target("WEAKNESS")))
    pig = arena.game.spawns.entity("PIG", arena.at((2, 0, 2)))
    ana.hit(boss, 1)
    ana.attack(pig)
    assert (applied(arena, boss), applied(arena, pig)) == ([], [("WEAKNESS", 1, 300)])


def test_an_arrow_gives_them(scene):
    bow = Item("BOW", effects=(on_target("WEAKNESS"),))
    arena, boss, ana = scene(equipment=Equipment(bow), at=(6, 0, 0))
    ana.shoot(boss)
    arena.advance(5)
    assert applied(arena, boss) == [("WEAKNESS", 1, 300)]


@pytest.mark.parametrize(("multiplier", "level"), [(1, 1), (1.5, 0)])
def test_a_boss_with_extra_health_is_not_slowed(scene, multiplier, level):
    _, boss, ana = scene(equipment=wearing(on_target("SLOWNESS")), healthMultiplier=multiplier)
    ana.attack(boss)
    assert boss.status_level("SLOWNESS") == level


def test_an_instant_effect_on_a_target_acts_once(scene):
    arena, boss, ana = scene(equipment=wearing(on_target("INSTANT_DAMAGE")), entityType="PILLAGER")
    ana.attack(boss)
    arena.advance(40)
    assert [it.cause for it in arena.damage_to(boss)] == ["ENTITY_ATTACK", "MAGIC"]


def test_each_instant_effect_on_the_wearer_has_its_own_wait_of_100_ticks(scene):
    effects = [ItemEffect(name, 2) for name in ("INSTANT_DAMAGE", "INSTANT_HEALTH", "SATURATION")]
    arena, _, ana = scene(equipment=wearing(*effects))
    arena.advance(150)
    assert [it.amount for it in arena.damage_to(ana)] == [3, 3]
    assert applied(arena, ana) == [("SATURATION", 3, 1)] * 2
    assert ana.health == ana.player.max_health

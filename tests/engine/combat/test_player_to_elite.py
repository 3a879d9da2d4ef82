"""A player's hits on an elite. Both are of level 25, at which a sword deals 23.33."""

import pytest

from mobwright import (
    Attacked,
    Cause,
    DamageCancelled,
    Equipment,
    Item,
    Moved,
    Shot,
    Slot,
    Vec,
)
from mobwright.model.items import gear

TOUGH = {"healthMultiplier": 100}


def amounts(arena, victim):
    return [round(hit.amount, 2) for hit in arena.damage_to(victim)]


@pytest.mark.parametrize(
    ("material", "speed", "level"),
    [
        ("WOODEN_SWORD", 1.6, 4),
        ("IRON_SWORD", 1.6, 6),
        ("NETHERITE_SWORD", 1.6, 8),
        ("STONE_AXE", 0.8, 5),
        ("IRON_AXE", 0.9, 5),
        ("DIAMOND_AXE", 1.0, 6),
        ("IRON_HOE", 3, 0),
        ("DIAMOND_HOE", 4, 0),
        ("TRIDENT", 1.1, 6),
        ("MACE", 0.6, 0),
        ("DIAMOND_SPEAR", 1 / 1.05, 0),
        ("BOW", 4, 4),
        ("STICK", 4, 0),
    ],
)
def test_a_plain_weapon_has_its_materials_speed_and_level(material, speed, level):
    assert (gear.attack_speed(Item(material)), gear.weapon_level(Item(material))) == (speed, level)


def test_three_matched_hits_leave_a_sliver(scene):
    arena, boss, ana = scene()
    for _ in range(3):
        ana.attack(boss)
        arena.advance(12)
    assert boss.health == pytest.approx(0.01)


@pytest.mark.parametrize(("wait", "landed"), [(9, [23.33]), (10, [23.33, 23.33])])
def test_an_equal_hit_within_ten_ticks_is_dropped_whoever_makes_it(scene, wait, landed):
    arena, boss, ana = scene(**TOUGH)
    ben = arena.join("ben", level=25)
    ana.attack(boss)
    arena.advance(wait - 1)
    ben.attack(boss)
    assert (amounts(arena, boss), arena.effects(DamageCancelled)) == (landed, [])


def test_within_hit_immunity_a_larger_formula_hit_lands_whole_and_other_damage_by_the_difference(
    scene,
):
    arena, boss, ana = scene(**TOUGH)
    arena.game.combat.hurt(boss, 4)
    arena.game.combat.hurt(boss, 10)
    ana.attack(boss)
    assert amounts(arena, boss) == [4, 6, 23.33]


def test_a_swing_beyond_three_blocks_is_refused(scene):
    _, boss, ana = scene(at=(3.4, 0, 0))
    with pytest.raises(AssertionError, match="out of ana's reach"):
        ana.attack(boss)
    ana.equip(Item("DIAMOND_SPEAR", level=25))
    ana.attack(boss)
    assert boss.health == pytest.approx(70 - 39.2)


@pytest.mark.parametrize(("sprinting", "swept"), [(False, [5.83]), (True, [])])
def test_a_sword_sweeps_neighbours_unless_sprinting(scene, sprinting, swept):
    arena, boss, ana = scene()
    near, far = arena.spawn("boss", at=(0, 0, 1)), arena.spawn("boss", at=(0, 0, 2))
    arena.send(Moved(ana.id, ana.player.location, sprinting=sprinting), Attacked(ana.id, boss.id))
    assert (amounts(arena, near), amounts(arena, far)) == (swept, [])


def test_the_sixth_hit_in_a_second_starts_a_five_second_penalty(scene):
    arena, _, ana = scene(equipment=Equipment())
    bosses = [arena.spawn("boss") for _ in range(8)]
    for boss in bosses[:6]:
        ana.attack(boss)
    arena.advance(98)
    ana.attack(bosses[6])
    ana.attack(bosses[7])
    assert [bool(arena.damage_to(boss)) for boss in bosses] == [True] * 5 + [False, False, True]
    assert len(ana.messages) == 2


def test_critical_strikes_stop_at_forty_percent(scene):
    lucky = Item("DIAMOND_SWORD", level=25, enchantments={"elitemobs:critical_strikes": 9})
    arena, boss, ana = scene(equipment=Equipment(main_hand=lucky), healthMultiplier=1000)
    for _ in range(400):
        ana.attack(boss)
        arena.advance(12)
    # 160 expected, with a standard deviation of 9.8.
    assert 125 < sum(hit.critical for hit in arena.damage_to(boss)) < 195


def test_a_shot_keeps_the_weapon_that_fired_it(scene):
    arena, boss, ana = scene(at=(12, 0, 0), damageModifiers=["material:BOW,multiplier:0.5"])
    ana.equip(Item("BOW", level=25))
    ana.shoot(boss)
    ana.equip(Item("STICK"))
    arena.advance(10)
    assert [(hit.amount, hit.cause) for hit in arena.damage_to(boss)] == [(11.67, Cause.PROJECTILE)]


def test_a_half_drawn_bow_deals_five_twelfths(scene):
    arena, boss, ana = scene(equipment=Equipment(main_hand=Item("BOW", level=25)))
    arena.send(Shot(ana.id, Vec(-1, 0, 0), drawn_ticks=10))
    arena.advance(3)
    assert amounts(arena, boss) == [9.72]


def test_a_worn_out_item_loses_its_enchantments(scene):
    sword = Item("DIAMOND_SWORD", level=25, enchantments={"SHARPNESS": 40}, worn_out=True)
    arena, boss, ana = scene(equipment=Equipment(main_hand=sword))
    ana.attack(boss)
    assert amounts(arena, boss) == [23.33]


def test_thorns_above_three_prick_the_elite(scene):
    arena, boss, ana = scene()
    ana.equip(Item("IRON_HELMET", enchantments={"THORNS": 8}), Slot.HELMET)
    arena.game.combat.strike(boss, ana.player)
    assert amounts(arena, boss) == [2.33]


def test_fire_aspect_sets_the_elite_alight(scene):
    sword = Item("DIAMOND_SWORD", level=25, enchantments={"FIRE_ASPECT": 1})
    arena, boss, ana = scene(equipment=Equipment(main_hand=sword))
    ana.attack(boss)
    arena.advance(100)
    assert amounts(arena, boss) == [23.33, 1, 1, 1]


def test_a_level_500_boss_has_finite_health_and_takes_and_deals_finite_damage(scene):
    arena, boss, ana = scene(level=500, healthMultiplier=120)
    assert boss.health == boss.max_health == 2.1875 * 2**100 * 120
    ana.attack(boss)
    arena.game.combat.strike(boss, ana.player)
    # 70 / 3 * 2^95 * 2^(-475 / 7.5) * 0.525
    assert arena.damage_to(boss)[0].amount == pytest.approx(12.25 * 2 ** (95 - 475 / 7.5))
    assert ana.health == 1

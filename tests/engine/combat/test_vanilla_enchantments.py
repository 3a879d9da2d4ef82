"""Minecraft's own enchantments. An iron sword deals a plain mob 6."""

from collections import Counter

import pytest

from mobwright import (
    Attacked,
    Cause,
    Equipment,
    InputRefused,
    Item,
    ItemWorn,
    Modifier,
    Moved,
    Pushed,
    Shot,
    Slot,
    Spawned,
    Stat,
    Status,
    StatusApplied,
    Unsupported,
    Vec,
    WeatherChanged,
)
from tests.packs import pack

INERT = Status("INERT", None, modifiers=(Modifier(Stat.AI, set_to=0),), shown=False)


@pytest.fixture
def yard(make_arena):
    """A level 25 player who holds or wears one enchanted item."""

    def start(material, slot="main_hand", at=(2, 0, 0), **enchantments):
        files = pack(ai=False, healthMultiplier=1000)
        arena = make_arena(files, disable=["gathering"], practice=True)
        equipment = Equipment(**{slot: Item(material, enchantments=enchantments)})
        return arena, arena.join("ana", level=25, at=at, equipment=equipment)

    return start


def dummy(arena, kind="IRON_GOLEM", at=(0, 0, 0)):
    mob = arena.game.spawns.entity(kind, arena.at(at))
    arena.game.statuses.apply(mob, INERT)
    return mob


def amounts(arena, victim):
    return [it.amount for it in arena.damage_to(victim)]


@pytest.mark.parametrize(
    ("enchantments", "kind", "damage"),
    [
        ({"SHARPNESS": 5}, "IRON_GOLEM", 6 + 3),
        ({"SHARPNESS": 12}, "ZOMBIE", 6 + 6.5),
        ({"SMITE": 3}, "PHANTOM", 6 + 7.5),
        ({"SMITE": 3}, "SPIDER", 6),
        ({"BANE_OF_ARTHROPODS": 2}, "SPIDER", 6 + 5),
        ({"BANE_OF_ARTHROPODS": 2}, "ZOMBIE", 6),
        ({"IMPALING": 2}, "GUARDIAN", 6 + 5),
        ({"IMPALING": 2}, "DROWNED", 6),
    ],
)
def test_a_weapons_enchantments_add_to_a_hit_on_a_plain_mob(yard, enchantments, kind, damage):
    arena, ana = yard("IRON_SWORD", **enchantments)
    ana.attack(mob := dummy(arena, kind))
    assert amounts(arena, mob) == [damage]


def test_an_enchantments_damage_falls_with_the_charge_and_not_with_its_square(yard):
    arena, ana = yard("IRON_SWORD", SHARPNESS=5)
    ana.attack(dummy(arena, at=(4, 0, 0)))
    arena.advance(4)
    ana.attack(mob := dummy(arena))
    assert amounts(arena, mob) == [pytest.approx(6 * (0.2 + 0.8 * 0.4**2) + 3 * 0.4)]


@pytest.mark.parametrize(("level", "damage"), [(0, 1), (3, 1 + 6 * 3 / 4)])
def test_sweeping_edge_adds_a_share_of_the_hit(yard, level, damage):
    arena, ana = yard("IRON_SWORD", SWEEPING_EDGE=level)
    bystander = dummy(arena, at=(0, 0, 1))
    ana.attack(dummy(arena))
    assert amounts(arena, bystander) == [damage]


@pytest.mark.parametrize("elite", [True, False])
def test_bane_of_arthropods_slows_them(make_arena, elite):
    arena = make_arena(pack(entityType="SPIDER", ai=False, healthMultiplier=9999), practice=True)
    sword = Item("IRON_SWORD", enchantments={"BANE_OF_ARTHROPODS": 3})
    ana = arena.join("ana", level=25, equipment=Equipment(sword))
    spider = arena.spawn("boss") if elite else dummy(arena, "SPIDER")
    for _ in range(30):
        arena.game.statuses.clear(spider, "SLOWNESS")
        ana.attack(spider)
        arena.advance(13)
    slows = [it for it in arena.effects(StatusApplied) if it.status == "SLOWNESS"]
    assert (len(slows), {it.level for it in slows}) == (30, {4})
    assert 30 <= min(it.ticks for it in slows) < 35 < 45 < max(it.ticks for it in slows) <= 50


@pytest.mark.parametrize(("level", "damage"), [(0, 7), (5, 16)])
def test_power_raises_an_arrows_damage_for_each_block_of_speed(yard, level, damage):
    arena, ana = yard("CROSSBOW", POWER=level)
    ana.shoot(mob := dummy(arena))
    assert amounts(arena, mob) == [damage]


def test_a_thrown_trident_impales(yard):
    arena, ana = yard("TRIDENT", IMPALING=2)
    ana.shoot(mob := dummy(arena, "ELDER_GUARDIAN"))
    assert amounts(arena, mob) == [8 + 5]


def test_multishot_fans_its_bolts_and_only_one_lands_on_a_victim(yard):
    arena, ana = yard("CROSSBOW", MULTISHOT=2)
    ana.shoot(boss := arena.spawn("boss"))
    first, *others = (it.velocity.angles()[0] for it in arena.effects(Spawned))
    assert sorted(yaw - first for yaw in others) == pytest.approx([-20, -10, 10, 20])
    assert len(amounts(arena, boss)) == 1


def test_piercing_hits_one_more_body_a_level_each_in_full(yard):
    arena, ana = yard("CROSSBOW", at=(3, 0, 0), PIERCING=2)
    row = [arena.spawn("boss", at=(-x, 0, 0)) for x in range(4)]
    ana.shoot(row[-1])
    arena.advance(5)
    first, *others = (amounts(arena, it) for it in row)
    assert (len(first), others) == (1, [first, first, []])


def test_thorns_prick_an_elite_only_when_a_pieces_roll_succeeds(yard):
    arena, ana = yard("IRON_CHESTPLATE", "chestplate", THORNS=4)
    boss = arena.spawn("boss")
    for _ in range(300):
        arena.game.combat.strike(boss, ana.player)
        arena.advance(10)
    assert len(amounts(arena, boss)) == pytest.approx(300 * 0.6, abs=25)


def test_thorns_deal_a_plain_mob_from_one_to_five(yard):
    arena, ana = yard("IRON_CHESTPLATE", "chestplate", THORNS=7)
    zombie = arena.game.spawns.entity("ZOMBIE", arena.at((1, 0, 0)))
    for _ in range(400):
        ana.move_to(zombie.location.shifted(x=1))
        arena.advance()
    pricks = arena.damage_to(zombie)
    assert Counter(it.cause for it in pricks) == {Cause.THORNS: len(arena.damage_to(ana))}
    assert 1 <= min(it.amount for it in pricks) < 2 < 4 < max(it.amount for it in pricks) <= 5


@pytest.mark.parametrize(("level", "share"), [(0, 1), (4, 0.4), (7, 0)])
def test_blast_protection_takes_from_the_push_and_fire_protection_from_the_burn(yard, level, share):
    arena, ana = yard("IRON_BOOTS", "boots", BLAST_PROTECTION=level, FIRE_PROTECTION=level)
    before = ana.player.velocity
    arena.game.combat.explode(arena.at((0, 0, 0)), 2)
    arena.game.statuses.ignite(ana.player, 100)
    assert (ana.player.velocity - before).length == pytest.approx(0.5 * share)
    assert sum(it.ticks for it in arena.effects(StatusApplied)) == 100 * share


def test_a_smash_counts_the_fall_with_density_and_wind_burst_launches(yard):
    arena, ana = yard("MACE", DENSITY=2, WIND_BURST=2)
    mob, top = dummy(arena), arena.at((2, 5, 0))
    arena.send(
        Moved(ana.id, top, on_ground=False),
        Moved(ana.id, top.shifted(y=-4), on_ground=False),
        Attacked(ana.id, mob.id),
    )
    # A blow from a fall is critical too.
    assert amounts(arena, mob) == [(6 + (3 * 4 + 2) + 0.5 * 2 * 4) * 1.5]
    assert (arena.effects(Pushed)[-1].velocity.y, ana.player.fall_distance) == (1.75, 0)


@pytest.mark.parametrize(
    ("dropped", "sprinting", "base"), [(0.5, False, 10.5), (0.5, True, 7), (0, False, 7)]
)
def test_a_blow_from_a_fall_is_critical_but_for_its_enchantment(yard, dropped, sprinting, base):
    arena, ana = yard("DIAMOND_SWORD", SHARPNESS=3)
    mob, top = dummy(arena), arena.at((2, 1, 0))
    arena.send(
        Moved(ana.id, top, on_ground=False),
        Moved(ana.id, top.shifted(y=-dropped), on_ground=False, sprinting=sprinting),
        Attacked(ana.id, mob.id),
    )
    assert amounts(arena, mob) == [base + 2]


def test_lunge_carries_a_jab_forward(yard):
    arena, ana = yard("IRON_SPEAR", LUNGE=2)
    ana.attack(dummy(arena))
    assert arena.effects(Pushed)[0].velocity.x == pytest.approx(-0.916)


@pytest.mark.parametrize(("weather", "bolts"), [("THUNDER", 1), ("RAIN", 0)])
def test_channeling_calls_lightning_in_a_storm(yard, weather, bolts):
    arena, ana = yard("TRIDENT", at=(6, 0, 0), CHANNELING=1)
    arena.send(WeatherChanged("world", weather))
    ana.shoot(dummy(arena))
    arena.advance(5)
    assert sum(it.entity_type == "LIGHTNING_BOLT" for it in arena.effects(Spawned)) == bolts


def test_riptide_launches_a_wet_player_in_place_of_the_trident(yard):
    arena, ana = yard("TRIDENT", RIPTIDE=3)
    throw = Shot(ana.id, Vec(1, 0, 0))
    assert [type(it) for it in arena.host.step([throw])] == [InputRefused]
    arena.send(WeatherChanged("world", "RAIN"), throw)
    assert (arena.effects(Pushed)[0].velocity.x, arena.effects(Spawned)) == (3, [])


def test_an_enchantment_that_is_not_played_is_counted_once(yard):
    arena, ana = yard("IRON_SWORD", LOOTING=3, MENDING=1, SHARPNESS=1)
    ana.equip(ana.player.equipment.main_hand)
    counted = [it.what for it in arena.effects(Unsupported)]
    assert counted == ["enchantment.looting", "enchantment.mending"]


def test_weakness_takes_nothing_from_sharpness(yard):
    arena, ana = yard("IRON_SWORD", SHARPNESS=5)
    arena.game.statuses.apply_potion(ana.player, "WEAKNESS", 100, 1)
    ana.attack(mob := dummy(arena))
    assert amounts(arena, mob) == [3]


@pytest.mark.parametrize("elite", [True, False])
def test_thorns_answer_an_arrow(yard, elite):
    arena, _ = yard("IRON_CHESTPLATE", "chestplate", THORNS=7)
    archer = arena.spawn("boss") if elite else dummy(arena)
    arena.game.spawns.entity("ARROW", arena.at((0, 1, 0)), velocity=Vec(2, 0, 0), owner=archer)
    arena.advance()
    assert [it.cause for it in arena.damage_to(archer)] == [Cause.THORNS]


@pytest.mark.parametrize(
    ("material", "level", "points"),
    [("IRON_SWORD", 0, 1), ("IRON_AXE", 0, 2), ("IRON_SWORD", 3, 0.25)],
)
def test_a_plain_weapon_wears_on_plain_mobs(yard, material, level, points):
    arena, ana = yard(material, UNBREAKING=level)
    mob = dummy(arena)
    for _ in range(200):
        ana.attack(mob)
        arena.advance(25)
    lost = sum(it.durability for it in arena.effects(ItemWorn))
    assert lost == pytest.approx(200 * points, abs=12 if level else 0)


@pytest.mark.parametrize(("level", "chance"), [(0, 1), (3, 0.7)])
def test_plain_armour_loses_a_point_for_each_four_of_damage(yard, level, chance):
    arena, ana = yard("IRON_BOOTS", "boots", UNBREAKING=level)
    ana.equip(Item("IRON_HELMET", level=5), Slot.HELMET)
    for _ in range(100):
        arena.game.combat.hurt(ana.player, 17, Cause.LAVA)
        arena.advance(10)
    worn = arena.effects(ItemWorn)
    assert {it.slot for it in worn} == {Slot.BOOTS}
    assert sum(it.durability for it in worn) == pytest.approx(400 * chance, abs=20 if level else 0)

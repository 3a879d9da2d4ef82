"""How mobs pick a target and attack it. A matched strike is 13.6."""

import pytest

from mobwright import (
    Cause,
    Damaged,
    Equipment,
    GameMode,
    GameModeChanged,
    Item,
    ItemWorn,
    Payload,
    ShieldUsed,
    Slot,
    Spawned,
    StatusApplied,
    Vec,
)

ROOTED = {"ai": True, "frozen": True, "damageMultiplier": 0.1, "healthMultiplier": 100}


def ticks_of(arena, kind, start, **fields):
    matching = (
        t for t, e in arena.timeline(kind) if all(getattr(e, k) == v for k, v in fields.items())
    )
    return [tick - start for tick in matching]


def test_a_melee_mob_strikes_every_twenty_ticks_and_knocks_back(scene):
    arena, boss, ana = scene(at=(1, 0, 0), **ROOTED)
    arena.game.combat.taunt(boss, ana.player, 1)
    arena.advance()
    assert ana.player.vx == pytest.approx(0.4)
    for _ in range(45):
        ana.move_to((1, 0, 0))
        arena.advance()
    assert ticks_of(arena, Damaged, 1) == [1, 21, 41]


@pytest.mark.parametrize(("at", "reached"), [((1.4, 0, 0), True), ((1.5, 0, 0), False)])
def test_melee_reach_is_the_box_grown_by_five_sixths(scene, at, reached):
    arena, _, ana = scene(at=at, **ROOTED)
    arena.advance(10)
    assert bool(arena.damage_to(ana)) is reached


def test_a_skeleton_shoots_with_a_bow_and_closes_in_without(scene):
    arena, boss, ana = scene(at=(6, 0, 0), entityType="SKELETON", mainHand="BOW", **ROOTED)
    arena.game.combat.taunt(boss, ana.player, 1)
    arena.advance(150)
    assert ticks_of(arena, Spawned, 1, entity_type="ARROW") == [21, 81, 141]
    assert {hit.cause for hit in arena.damage_to(ana)} == {Cause.PROJECTILE}
    arena, boss, ana = scene(at=(6, 0, 0), entityType="SKELETON", ai=True)
    arena.advance(60)
    assert {hit.cause for hit in arena.damage_to(ana)} == {Cause.ENTITY_ATTACK}


def test_a_shooter_needs_a_line_of_sight(scene):
    arena, _, _ = scene(at=(6, 0, 0), entityType="SKELETON", mainHand="BOW", **ROOTED)
    arena.game.blocks.place(arena.at((3, 1, 0)), "STONE")
    arena.advance(100)
    assert arena.effects(Spawned) == []


def test_a_species_adds_its_own_effect(scene):
    arena, _, _ = scene(at=(1, 0, 0), entityType="CAVE_SPIDER", **ROOTED)
    arena.advance(6)
    assert [(s.status, s.ticks) for s in arena.effects(StatusApplied)] == [("POISON", 140)]


def test_a_creeper_blows_up_once_and_its_strike_falls_off(scene):
    arena, boss, ana = scene(at=(1.5, 0, 0), entityType="CREEPER", ai=True, frozen=True)
    arena.advance(38)
    assert (arena.damage_to(ana)[0].amount, boss.present, ana.xp_gained("SWORDS")) == (
        6.8,
        False,
        0,
    )


def test_a_ranged_flyer_hovers_four_above_the_floor(scene):
    arena, boss, _ = scene(at=(20, 0, 0), entityType="GHAST", ai=True, damageMultiplier=0.01)
    arena.advance(60)
    assert boss.y == pytest.approx(68)


def test_a_dragon_circles_for_twenty_seconds_and_then_lands(scene):
    arena, boss, _ = scene(at=(150, 0, 0), entityType="ENDER_DRAGON", ai=True)
    arena.advance(390)
    assert (boss.dragon_phase, boss.y) == ("CIRCLING", pytest.approx(74))
    assert boss.location.distance_to(arena.at((0, 10, 0))) == pytest.approx(20, abs=0.5)
    arena.advance(100)
    assert (boss.dragon_phase, boss.y) == ("SEARCH_FOR_BREATH_ATTACK_TARGET", 64)


def test_a_mob_ignores_players_beyond_its_range_and_in_creative_mode(scene):
    arena, boss, _ = scene(at=(11, 0, 0), ai=True, followDistance=10)
    ben = arena.join("ben", at=(50, 0, 0))
    arena.send(GameModeChanged(ben.id, GameMode.CREATIVE))
    ben.move_to((1, 0, 0))
    arena.advance(20)
    assert boss.target is None


@pytest.mark.parametrize(("alert", "noticed"), [(False, False), (True, True)])
def test_a_regional_boss_that_is_not_alert_sees_a_third_as_far(scene, alert, noticed):
    arena, boss, _ = scene(
        at=(11, 0, 0), ai=True, followDistance=30, isRegionalBoss=True, alert=alert
    )
    arena.advance(10)
    assert boss.in_combat is noticed


def test_an_elite_turns_to_the_most_threat_unless_taunted(scene):
    arena, boss, ana = scene(at=(5, 0, 0), **ROOTED)
    loud = Item("SHIELD", enchantments={"elitemobs:loud_strikes": 3})
    ben = arena.join("ben", level=25, at=(6, 0, 0), equipment=Equipment(off_hand=loud))
    targets = []
    for fighter, amount in ((ana, 10), (ben, 5), (ben, 1)):
        fighter.hit(boss, amount)
        targets.append(boss.target.name)
    assert targets == ["ana", "ana", "ben"]
    arena.game.combat.taunt(boss, ana.player, 10)
    ben.hit(boss, 50)
    assert boss.target is ana.player
    arena.advance(10)
    assert boss.target is ben.player


@pytest.mark.parametrize(
    ("raised_for", "boss_at", "damage"), [(5, 0, 2.72), (4, 0, 13.6), (5, 4, 13.6)]
)
def test_a_shield_blocks_from_the_front_once_it_is_up(scene, raised_for, boss_at, damage):
    arena, boss, ana = scene()
    arena.game.bodies.teleport(boss, arena.at((boss_at, 0, 0)))
    ana.equip(Item("SHIELD"), Slot.OFF_HAND)
    arena.send(ShieldUsed(ana.id))
    arena.advance(raised_for)
    assert arena.game.combat.strike(boss, ana.player) == pytest.approx(damage)
    assert arena.effects(ItemWorn) == ([ItemWorn(ana.id, Slot.OFF_HAND, 5)] if damage < 3 else [])


def test_a_shield_stops_an_arrow_altogether(scene):
    arena, boss, ana = scene(at=(5, 0, 0))
    ana.equip(Item("SHIELD"), Slot.OFF_HAND)
    arena.send(ShieldUsed(ana.id))
    arena.advance(5)
    arrow = arena.game.spawns.entity("ARROW", boss.eyes, velocity=Vec(2, 0, 0), owner=boss)
    arena.advance(5)
    assert (arrow.present, ana.health) == (False, 68)


def test_exact_damage_lands_on_every_tick(scene):
    arena, boss, ana = scene()
    for _ in range(3):
        arena.game.combat.strike_exactly(boss, ana.player, 2)
        arena.advance()
    assert ana.health == 62


def test_a_mobs_own_shot_passes_through_other_mobs_and_a_powers_does_not(scene):
    arena, boss, _ = scene(at=(0, 0, 9))
    other = arena.spawn("boss", at=(4, 0, 0))
    for ordinary, health in ((True, 70), (False, 70 - (5 + 25))):
        payload = Payload(ordinary=ordinary)
        arena.game.spawns.entity(
            "ARROW", boss.eyes, velocity=Vec(2, 0, 0), owner=boss, payload=payload
        )
        arena.advance(5)
        assert other.health == health

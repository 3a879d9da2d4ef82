"""Projectiles, explosions, lightning and fire, by Minecraft's own figures."""

import pytest

from mobwright import Ate, Cause, Equipment, Harmed, Item, Payload, Vec


def taken(arena, victim):
    return [(hit.cause, pytest.approx(hit.amount)) for hit in arena.damage_to(victim)]


@pytest.fixture
def bare(arena):
    """A player with 68 health and no armour, in the middle."""
    return arena.join("ana", level=25, at=(0, 0, 0), equipment=Equipment())


@pytest.mark.parametrize(
    ("kind", "x", "y"),
    [
        ("ARROW", 1 + 0.99, -0.05),
        ("SNOWBALL", 0.99 + 0.99**2, -0.0297 - (0.0297 + 0.03) * 0.99),
        ("FALLING_BLOCK", 1 + 0.98, -0.04 - (0.0392 + 0.04)),
        ("FIREBALL", 1.045 + 1.145 * 0.95, 0),
    ],
)
def test_each_kind_of_projectile_has_its_own_order_of_gravity_and_drag(arena, kind, x, y):
    start = arena.at((0, 20, 0))
    shot = arena.game.spawns.entity(kind, start, velocity=Vec(1, 0, 0))
    arena.advance(2)
    assert (shot.x - start.x, shot.y - start.y) == pytest.approx((x, y))


def test_a_projectile_ends_where_it_lands_or_after_a_minute(arena):
    spawns = arena.game.spawns
    falls = spawns.entity("ARROW", arena.at((0, 3, 0)))
    floats = spawns.entity("ARROW", arena.at((0, 3, 0)))
    arena.game.bodies.set_gravity(floats, False)
    arena.advance(1200)
    assert (falls.present, falls.on_ground, falls.y, floats.present) == (False, True, 64, True)
    arena.advance()
    assert not floats.present


def test_an_arrow_deals_twice_its_speed(arena, bare):
    arena.game.spawns.entity("ARROW", arena.at((-2, 1, 0)), velocity=Vec(2.2, 0, 0))
    arena.advance()
    assert taken(arena, bare) == [(Cause.PROJECTILE, 5)]


def test_an_explosion_hurts_and_throws_by_distance(arena, bare):
    arena.game.combat.explode(arena.at((-3, 0, 0)), 3)
    assert taken(arena, bare) == [(Cause.ENTITY_EXPLOSION, 16.75)]
    assert bare.player.velocity.length == pytest.approx(0.5)


def test_a_block_shelters_from_an_explosion(arena, bare):
    arena.game.blocks.place(arena.at((-2, 0, 0)), "STONE")
    arena.game.combat.explode(arena.at((-3, 0, 0)), 3)
    assert taken(arena, bare) == [(Cause.ENTITY_EXPLOSION, 1)]


def test_tnt_goes_off_after_four_seconds(arena, bare):
    arena.game.spawns.entity("TNT", arena.at((4, 0, 0)))
    arena.advance(79)
    assert taken(arena, bare) == []
    arena.advance()
    assert taken(arena, bare) == [(Cause.ENTITY_EXPLOSION, 22)]


def test_a_player_sends_a_fireball_back_at_its_owner(scene):
    arena, boss, ana = scene(at=(8, 0, 0))
    ana.attack(arena.game.spawns.entity("FIREBALL", arena.at((6, 1, 0)), owner=boss))
    arena.advance(10)
    hit = arena.damage_to(boss)[0]
    assert (hit.attacker, hit.amount, ana.health) == (ana.id, 6, 68)


def test_a_firework_bursts_by_its_effects_and_the_distance(arena, bare):
    rocket = arena.game.spawns.entity(
        "FIREWORK_ROCKET", arena.at((3.2, 0, 0)), payload=Payload(bursts=2)
    )
    arena.game.spawns.detonate(rocket)
    assert taken(arena, bare) == [(Cause.ENTITY_EXPLOSION, 9 * 0.6)]


def test_a_splash_potion_lasts_by_the_distance(arena, bare):
    payload = Payload(potion_effects=(("SLOWNESS", 1, 100),))
    arena.game.spawns.entity("SPLASH_POTION", arena.at((3, 0.01, 0)), payload=payload)
    arena.advance(25)
    assert bare.player.status_level("SLOWNESS") == 2
    arena.advance()
    assert bare.player.status_level("SLOWNESS") == 0


def test_a_dragon_fireball_leaves_a_cloud_for_thirty_seconds(arena):
    golem = arena.spawn("training_golem", level=50)
    arena.game.spawns.entity("DRAGON_FIREBALL", arena.at((2, 0.5, 0)), velocity=Vec(0, -1, 0))
    arena.advance(700)
    assert taken(arena, golem) == [(Cause.MAGIC, 6)] * 30


def test_lightning_hurts_and_burns_those_within_three(arena, bare):
    far = arena.join("ben", at=(3.4, 0, 0))
    arena.game.combat.lightning(arena.at((0, 0, 0)))
    arena.advance(200)
    assert taken(arena, bare) == [(Cause.LIGHTNING, 5)] + [(Cause.FIRE_TICK, 1)] * 7
    assert taken(arena, far) == []


def test_lava_is_paced_by_hit_immunity_and_water_puts_the_fire_out(arena, bare):
    arena.game.blocks.place(bare.player.location, "LAVA")
    arena.advance(20)
    arena.game.blocks.place(bare.player.location, "WATER")
    arena.advance(100)
    assert sum(hit.amount for hit in arena.damage_to(bare)) == 4 * 2
    assert bare.player.status_level("BURNING") == 0


def test_armour_resistance_and_protection_reduce_in_turn(arena):
    protected = {"PROTECTION": 2, "BLAST_PROTECTION": 4}
    pieces = {s: Item(f"DIAMOND_{s.upper()}") for s in ("chestplate", "leggings", "boots")}
    helmet = Item("DIAMOND_HELMET", enchantments=protected)
    ana = arena.join("ana", level=25, equipment=Equipment(helmet=helmet, **pieces))
    arena.game.statuses.apply_potion(ana.player, "RESISTANCE", None)
    arena.send(Harmed(ana.id, 20, Cause.ENTITY_EXPLOSION))
    # 20 - 20 / 4 = 15 of 25 armour points, a fifth for Resistance, 10 of 25 for the enchantments.
    assert taken(arena, ana) == [(Cause.ENTITY_EXPLOSION, 20 * 0.4 * 0.8 * 0.6)]


def test_a_player_heals_one_in_four_seconds_and_by_eating(arena, bare):
    arena.game.combat.hurt(bare.player, 30)
    arena.advance(160)
    arena.send(Ate(bare.id, "BREAD"))
    assert bare.health == 38 + 2 + 4

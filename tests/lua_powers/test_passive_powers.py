"""What a boss is born with, what it shrugs off, and what it leaves behind."""

import pytest

from mobwright import Cause, Pushed, Vec
from mobwright.model.protocol.inputs import GameModeChanged
from mobwright.model.world.entities import GameMode, Payload
from tests.lua_powers.casting import SCRATCH, Cast, provoke, rounded

SIDES = [(0, 0, -3), (3, 0, 0), (0, 0, 3), (-3, 0, 0)]


@pytest.mark.parametrize(
    ("power", "status"),
    [
        ("invisibility", (0, "INVISIBILITY", 1, None)),
        ("invulnerability_fire", (0, "FIRE_RESISTANCE", 2, None)),
        ("moonwalk", (0, "JUMP_BOOST", 4, None)),
        ("movement_speed", (1, "SPEED", 2, 100_000)),
    ],
)
def test_a_boss_is_born_with_the_potion_effect_of_its_power(duel, power, status):
    arena, boss, _ = duel(power)
    assert Cast(arena).run_to(5).statuses(boss) == [status]


def test_frost_walker_puts_on_enchanted_boots_a_tick_after_the_spawn(duel):
    arena, boss, _ = duel("frost_walker", entityType="ZOMBIE", boots="IRON_BOOTS")
    arena.advance(1)
    (boots,) = boss.equipment.armor
    assert boots.material == "LEATHER_BOOTS"
    assert (boots.enchantment("FROST_WALKER"), boots.enchantment("DEPTH_STRIDER")) == (2, 3)


@pytest.mark.parametrize(
    ("power", "cause", "landed"),
    [
        ("invulnerability_fire", Cause.LAVA, 0),
        ("invulnerability_fire", Cause.FIRE_TICK, 0),
        ("invulnerability_fire", Cause.FALL, 4),
        ("invulnerability_fall_damage", Cause.FALL, 0),
        ("invulnerability_fall_damage", Cause.LAVA, 4),
        ("invulnerability_fireworks", Cause.ENTITY_EXPLOSION, 4),
    ],
)
def test_an_invulnerability_stops_only_its_own_kind_of_damage(duel, power, cause, landed):
    arena, boss, _ = duel(power)
    assert arena.game.combat.hurt(boss, 4, cause) == landed


@pytest.mark.parametrize(("kind", "hurts"), [("FIREWORK_ROCKET", 0), ("TNT", 1)])
def test_invulnerability_fireworks_stops_a_rocket_but_not_tnt(duel, kind, hurts):
    arena, boss, _ = duel("invulnerability_fireworks")
    spawns = arena.game.spawns
    spawns.detonate(spawns.entity(kind, arena.at((-1, 0, 0)), payload=Payload(bursts=1)))
    assert len(arena.damage_to(boss)) == hurts


def test_invulnerability_arrow_stops_arrows_but_not_swords(duel):
    arena, boss, ana = duel("invulnerability_arrow")
    arena.game.spawns.entity("ARROW", arena.at((1, 1, 0)), velocity=Vec(x=-1), owner=ana.player)
    arena.advance(5)
    ana.attack(boss)
    assert [hit.cause for hit in arena.damage_to(boss)] == [Cause.ENTITY_ATTACK]
    assert not arena.entities("ARROW")


def test_invulnerability_knockback_halts_the_boss_a_tick_after_a_blow(duel):
    arena, boss, ana = duel("invulnerability_knockback")
    ana.attack(boss)
    x = boss.x
    arena.advance(20)
    assert boss.x == x


def landed_from_each_side(boss, fighter, amount):
    landed = []
    for side in SIDES:
        fighter.move_to(side)
        landed.append(fighter.hit(boss, amount))
    return sorted(landed)


def test_shield_wall_leaves_one_side_open_until_the_others_are_worn_down(duel):
    arena, boss, ana = duel("shield_wall")
    provoke(arena, boss, ana)
    # Each shield holds the boss's level, 25, and swallows the whole of the hit that breaks it.
    assert landed_from_each_side(boss, ana, 20) == [0, 0, 0, 20]
    assert landed_from_each_side(boss, ana, 100) == [0, 0, 0, 100]
    assert landed_from_each_side(boss, ana, 20) == [20, 20, 20, 20]


def test_shield_wall_drops_when_combat_ends(duel):
    arena, boss, ana = duel("shield_wall")
    provoke(arena, boss, ana)
    ana.move_to((30, 0, 0))
    arena.advance(20)
    assert landed_from_each_side(boss, ana, 20) == [20, 20, 20, 20]


def test_shield_wall_rises_on_one_hit_in_ten(duel):
    arena, _, ana = duel("shield_wall")
    bosses = [arena.spawn("boss") for _ in range(300)]
    for boss in bosses:
        ana.hit(boss, SCRATCH)
    assert sum(bool(boss.cooldowns) for boss in bosses) == pytest.approx(30, abs=12)


def test_corpse_leaves_a_bone_block_for_two_minutes(duel):
    arena, boss, ana = duel("corpse")
    ana.hit(boss)
    arena.advance(2399)
    assert arena.game.blocks.material(boss.location) == "BONE_BLOCK"
    arena.advance(1)
    assert arena.game.blocks.material(boss.location) == "AIR"


def test_corpse_replaces_only_air(duel):
    arena, boss, ana = duel("corpse")
    arena.game.blocks.place(boss.location, "WATER")
    ana.hit(boss)
    assert arena.game.blocks.material(boss.location) == "WATER"


def test_implosion_pulls_in_those_within_ten_blocks_62_ticks_after_the_death(duel):
    arena, boss, ana = duel("implosion", at=(6, 0, 8))
    arena.join("far", at=(10.5, 0, 0))
    arena.send(GameModeChanged(arena.join("ghost").id, GameMode.SPECTATOR))
    ana.hit(boss)
    pushes = Cast(arena).run_to(100).timeline(Pushed)
    assert [(tick, p.player, rounded(p.velocity)) for tick, p in pushes] == [
        (62, ana.id, (-0.6, 0, -0.8))
    ]

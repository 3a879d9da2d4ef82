"""When powers start, how long they hold the boss still, and what ends them."""

import pytest

from mobwright import Pushed, Spawned
from mobwright.game.powers import GLOBAL_COOLDOWN
from tests.lua_powers.casting import SCRATCH, Cast, brace, provoke
from tests.packs import boss as boss_file

# The chance on a hit, the power's own cooldown, the global one, and the ticks without AI.
ON_HIT = {
    "arrow_rain": (0.15, 0, 300, 0),
    "attack_lightning": (1, 0, 300, 0),
    "bullet_hell": (0.25, 400, 0, 210),
    "death_slice": (0.1, 0, 400, 202),
    "firestorm": (0.25, 0, 400, 200),
    "fireworks_barrage": (0.25, 600, 400, 110),
    "flame_pyre": (0.25, 400, 300, 160),
    "flamethrower": (0.25, 400, 300, 120),
    "frost_cone": (1, 300, 140, 120),
    "ground_pound": (0.1, 0, 200, 0),
    "lightning_bolts": (1, 400, 100, 80),
    "meteor_shower": (0.25, 0, 400, 200),
    "shield_wall": (0.1, 1200, 140, 0),
    "skeleton_pillar": (0.2, 0, 540, 140),
    "thunderstorm": (0.25, 0, 400, 100),
}
HEEDLESS_OF_THE_GLOBAL_COOLDOWN = {"bullet_hell", "flame_pyre", "flamethrower", "frost_cone"}


def cooldowns_left(arena, boss, power):
    clock = arena.game.clock
    return clock.cooldown(boss, f"__lua:{power}.lua"), clock.cooldown(boss, GLOBAL_COOLDOWN)


def starts_within(hits, boss, fighter):
    before = dict(boss.cooldowns)
    for _ in range(hits):
        fighter.hit(boss, SCRATCH)
    return boss.cooldowns != before


@pytest.mark.parametrize("power", sorted(ON_HIT.keys() - {"shield_wall"}))
def test_a_hit_starts_the_power_at_its_chance(duel, power):
    arena, boss, ana = duel(power)
    chance = ON_HIT[power][0]
    hits, starts = 20 if chance == 1 else 1200, 0
    for _ in range(hits):
        starts += starts_within(1, boss, ana)
        for key in list(boss.cooldowns):
            arena.game.clock.set_cooldown(boss, key, 0)
    assert starts / hits == pytest.approx(chance, abs=0.03)


@pytest.mark.parametrize("power", ON_HIT)
def test_a_power_starts_its_cooldowns_and_waits_for_them(duel, power):
    arena, boss, ana = duel(power)
    provoke(arena, boss, ana)
    assert cooldowns_left(arena, boss, power) == ON_HIT[power][1:3]
    arena.advance(1)
    assert not starts_within(60, boss, ana)


@pytest.mark.parametrize("power", ON_HIT)
def test_most_powers_wait_for_a_global_cooldown_that_another_started(duel, power):
    arena, boss, ana = duel(power)
    arena.game.clock.set_cooldown(boss, GLOBAL_COOLDOWN, 1)
    assert starts_within(60, boss, ana) == (power in HEEDLESS_OF_THE_GLOBAL_COOLDOWN)


@pytest.mark.parametrize("power", ["attack_web", "taze"])
@pytest.mark.parametrize(("wait", "left"), [(59, (1, 0)), (60, (60, 20))])
def test_webs_and_shocks_come_at_most_every_three_seconds(duel, power, wait, left):
    arena, boss, ana = duel(power, practice=True, followDistance=50)
    arena.game.combat.strike(boss, ana.player)
    arena.advance(wait)
    arena.game.combat.strike(boss, ana.player)
    assert cooldowns_left(arena, boss, power) == left


@pytest.mark.parametrize("power", ON_HIT)
def test_the_boss_is_rooted_for_as_long_as_its_power_says(duel, power):
    arena, boss, ana = duel(power, practice=True)
    cast, ticks = provoke(arena, boss, ana), ON_HIT[power][3]
    if ticks:
        cast.run_to(ticks - 1)
        assert not boss.ai
    cast.run_to(ticks)
    assert boss.ai


def test_the_boss_stays_rooted_until_the_last_of_two_powers_ends(duel):
    arena, boss, ana = duel("", powers=["flame_pyre.yml", "flamethrower.yml"], at=(12, 0, 0))
    starts_within(60, boss, ana)
    cast = Cast(arena).run_to(159)
    assert not boss.ai
    cast.run_to(160)
    assert boss.ai


@pytest.mark.parametrize("power", ON_HIT)
@pytest.mark.parametrize("ending", ["death", "next phase"])
def test_a_running_power_ends_with_the_body_that_cast_it(duel, power, ending):
    files = {"custombosses/calm.yml": boss_file(entityType="COW", neutral=True)}
    phases = ["calm.yml:0.5"] if ending == "next phase" else []
    arena, boss, ana = duel(power, files=files, phases=phases, at=(5, 0, 0))
    provoke(arena, boss, ana).run_to(15)
    arena.game.combat.hurt(boss, boss.max_health)
    assert (boss.alive and boss.ai) == bool(phases)
    arena.advance(1)
    after = Cast(arena).run_to(120)
    assert not after.timeline(Spawned) + after.timeline(Pushed) + after.hurts(ana)


def test_all_of_these_powers_share_one_boss_and_outlive_its_target(duel):
    powers = [f"{power}.yml" for power in (*ON_HIT, "photon_ray", "plasma_blaster", "taze")]
    arena, boss, ana = duel("", powers=powers, entityType="ZOMBIE")
    ben = arena.join("ben", level=25, at=(0, 0, 9))
    brace(arena)
    for _ in range(15):
        starts_within(10, boss, ana if ana.player.alive else ben)
        arena.game.clock.set_cooldown(boss, GLOBAL_COOLDOWN, 0)
        arena.advance(10)
    assert ana.player.dead
    assert arena.damage_to(ben)

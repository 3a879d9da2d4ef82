"""Each effect, by hand. At level 100 amounts and times are 1.25 times the ability's own."""

import pytest

from mobwright import Log
from tests.plugins.advanced_combat.abilities.field import ability, around, probe


def cast_on_foe(effects, kind="dummy", **figures):
    field = probe(around(effects, **figures))
    foe = field.foe(kind=kind)
    assert field.cast()
    return field, foe


@pytest.mark.parametrize(
    ("level", "foe_level", "damage"), [(10, 10, 3.59), (30, 30, 60.2), (30, 35, 75.85)]
)
def test_damage_follows_the_casters_level_and_the_elites(level, foe_level, damage):
    field = probe(around("DAMAGE", damage=1.2), level=level)
    foe = field.foe(level=foe_level)
    field.cast()
    assert foe.max_health - foe.health == pytest.approx(damage)


def test_under_scaled_combat_a_basic_hit_is_a_third_of_an_ordinary_elites_health():
    field = probe(around("DAMAGE", damage=1.2))
    foe = field.foe(kind="scaled", level=7)
    field.cast()
    assert 1 - foe.health / foe.max_health == pytest.approx(1.2 * 1.25 / 3 / 100, rel=0.01)


def test_damage_ignores_hit_immunity_and_is_never_critical_by_chance():
    field, foe = cast_on_foe("DAMAGE", damage=1, cost=1)
    for _ in range(39):
        field.cast()
    assert [size for _, size in field.blows(foe)] == [1.25] * 40


def test_abilities_spare_players_plain_mobs_and_invulnerable_elites():
    field = probe(around("DAMAGE", damage=1))
    stranger = field.join("cy", "adventurer", 1, (0, 0, 2), party=False)
    cow = field.game.spawns.entity("COW", field.arena.at((1, 0, 2)))
    shielded, foe = field.foe(3, kind="invulnerable"), field.foe(5)
    field.cast()
    unhurt = [each.health == each.max_health for each in (stranger, cow, shielded, foe)]
    assert unhurt == [True, True, True, False]


@pytest.mark.parametrize(
    ("effect", "displacement", "lift", "away"),
    [
        ("KNOCKBACK", 0.8, 0.25, 1),
        ("PULL", 0.8, 0.15, -1),
        ("LAUNCH", 0.8, 1, 0.45),
        ("LAUNCH", 0.16, 0.55, 0.09),
    ],
)
def test_pushes_add_velocity(effect, displacement, lift, away):
    field, foe = cast_on_foe(effect, displacement=displacement)
    assert field.velocities[foe] == pytest.approx((0, lift, away))


def test_a_frozen_boss_is_neither_pushed_nor_scared():
    field, foe = cast_on_foe("KNOCKBACK PULL LAUNCH FEAR GLOW", "frozen", displacement=1)
    assert field.velocities[foe] == (0, 0, 0)
    assert ("GLOWING" in foe.statuses, "SCARED" in foe.statuses) == (True, False)


@pytest.mark.parametrize(
    ("effect", "duration", "status", "ticks"),
    [
        ("SLOW", 80, "SLOWNESS", 100),
        ("SLOW", 4, "SLOWNESS", 20),
        ("CHILL", 0, "SLOWNESS", 40),
        ("INTERRUPT", 4, "INTERRUPTED", 10),
        ("INTERRUPT", 32, "INTERRUPTED", 40),
        ("INTERRUPT", 80, "INTERRUPTED", 60),
        ("FEAR", 8, "SCARED", 30),
        ("FEAR", 80, "SCARED", 100),
        ("TAUNT", 80, "TAUNTED", 100),
        ("GLOW", 82, "GLOWING", 103),
        ("BURN", 80, "BURNING", 100),
        ("BURN", 400, "BURNING", 200),
        ("SHRINK", 8, "SHRUNK", 40),
        ("SHRINK", 400, "SHRUNK", 200),
        ("ENLARGE", 0, "ENLARGED", 60),
    ],
)
def test_timed_effects_scale_and_keep_within_their_limits(effect, duration, status, ticks):
    field, foe = cast_on_foe(effect, duration=duration)
    assert field.ticks_left(foe, status) == ticks


@pytest.mark.parametrize(("effect", "share"), [("SLOW", 0.55), ("CHILL", 0.85), ("ROOT", 0)])
def test_slows_take_their_share_of_speed(effect, share):
    _, foe = cast_on_foe(effect, "chaser")
    assert foe.speed == pytest.approx(0.23 * share)


@pytest.mark.parametrize("effect", ["ROOT", "INTERRUPT"])
def test_a_root_and_an_interrupt_pause_powers(effect):
    field, _ = cast_on_foe(effect, "ticker", duration=16)
    field.advance(25)
    ran = [tick - field.cast_tick for tick, _ in field.arena.timeline(Log)]
    # Twenty ticks are skipped, of which that of the cast is the first.
    assert [tick for tick in ran if tick >= 0] == [20, 21, 22, 23, 24, 25]


def test_a_root_waits_for_a_launched_elite_to_land():
    field, foe = cast_on_foe("LAUNCH ROOT", duration=40, displacement=0.8)
    field.advance(5)
    assert (foe.on_ground, foe.interrupted) == (False, False)
    field.lasts(lambda: not foe.on_ground)
    field.advance(2)
    assert foe.interrupted


def test_a_scared_elite_runs_away():
    field, foe = cast_on_foe("FEAR", "chaser", duration=40)
    field.advance(30)
    assert foe.distance_to(field.ana) > 6


def test_a_taunt_draws_an_elite_from_one_with_more_threat_and_adds_25():
    field = probe(ability("SELF", "TAUNT", duration=16), allies=[(0, 0, 9)])
    (ben,), near, far = field.allies, field.foe(7, kind="chaser"), field.foe(9, 3)
    field.hit(near, ben, 1e6)
    field.cast()
    field.advance(2)
    assert (near.target, near.threat[field.ana.id]) == (field.ana, 25)
    assert "TAUNTED" not in far.statuses
    field.advance(60)
    assert near.target is ben


def test_weakness_and_protection_multiply_and_the_strongest_of_a_kind_counts():
    strong = around("WEAKEN SELF_PROTECT", weaken=0.6, duration=16)
    field = probe(strong, around("WEAKEN ALLY_PROTECT", weaken=0.8, duration=40))
    foe = field.foe()
    field.cast()
    field.cast("utility")
    taken = [field.strike(foe, amount=8)]
    for _ in range(2):
        field.advance(30)
        taken.append(field.strike(foe, amount=8))
    assert taken == pytest.approx([8 * 0.5 * 0.75, 8 * 0.75 * 0.75, 8])


def test_a_mark_helps_only_those_who_were_allies_at_the_cast():
    field = probe(around("PARTY_DAMAGE_MARK", modifier=1.2, duration=40), allies=[(2, 0, 0)])
    foe = field.foe()
    field.cast()
    late = field.join("cy", "adventurer", 1, (3, 0, 0))
    assert [field.hit(foe, each) for each in (field.ana, *field.allies, late)] == [125, 125, 100]


def test_a_bleed_hits_three_times_for_15_percent_and_a_new_one_replaces_it():
    field, foe = cast_on_foe("DAMAGE BLEED", damage=0.8)
    field.advance(29)
    field.cast()
    field.advance(70)
    assert field.blows(foe) == [(-30, 1), (-10, 0.15), (0, 1), (20, 0.15), (40, 0.15), (60, 0.15)]


def test_a_heal_is_a_share_of_maximum_health_and_may_be_less_for_the_caster():
    heal = ability("NEARBY_ALLIES", "HEAL", heal=0.16, self_heal=0.5, radius=5)
    field = probe(heal, allies=[(0, 0, 3), (0, 0, 6)])
    for player in field.party:
        field.set_health(player, 10)
    field.cast()
    assert [player.health for player in field.party] == pytest.approx([15, 20, 10])


@pytest.mark.parametrize(("share", "absorption"), [(0.128, 8), (0.129, 12), (0.001, 4)])
def test_a_shield_is_rounded_up_to_fours_and_does_not_add_up(share, absorption):
    field = probe(ability("SELF", "SHIELD", shield=share, duration=40))
    field.cast()
    field.cast()
    assert (field.ana.absorption, field.ticks_left(field.ana, "ABSORPTION")) == (absorption, 50)


def test_a_cleanse_removes_debuffs_and_nothing_else():
    field = probe(ability("SELF", "CLEANSE"))
    debuffs = "SLOWNESS WEAKNESS POISON WITHER BLINDNESS NAUSEA MINING_FATIGUE LEVITATION DARKNESS"
    for effect in (*debuffs.split(), "HUNGER", "UNLUCK", "GLOWING", "SPEED"):
        field.game.statuses.apply_potion(field.ana, effect, 100)
    field.cast()
    assert field.ana.statuses.keys() == {"GLOWING", "SPEED"}


def test_speed_is_level_two_and_the_other_potions_level_one():
    levels = {"SPEED": 2, "HASTE": 1, "RESISTANCE": 1, "SLOW_FALLING": 1, "JUMP_BOOST": 1}
    field = probe(ability("SELF", " ".join(levels), duration=40))
    field.cast()
    assert {name: it.status.level for name, it in field.ana.statuses.items()} == levels
    assert {field.ticks_left(field.ana, name) for name in levels} == {50}


@pytest.mark.parametrize(
    ("effect", "modifier", "weapon", "spell"),
    [
        ("STRENGTH", 1.4, 150, 150),
        ("STRENGTH", 1, 118.75, 118.75),
        ("SPELL_STRENGTH", 1.4, 100, 150),
    ],
)
def test_strength_raises_damage_to_elites(effect, modifier, weapon, spell):
    field = probe(ability("SELF", effect, modifier=modifier, duration=40))
    foe = field.foe()
    field.cast()
    assert (field.hit(foe), field.hit(foe, tags=frozenset({"ability"}))) == pytest.approx(
        (weapon, spell)
    )


def test_vulnerability_raises_damage_from_elites():
    field = probe(ability("SELF", "SELF_VULNERABLE", modifier=1.4, duration=40))
    field.cast()
    assert field.strike(field.foe()) == pytest.approx(15)


def test_lifesteal_heals_22_percent_of_the_health_that_was_taken():
    field = probe(around("DAMAGE LIFESTEAL", damage=1))
    for x, health in ((0, 30), (2, 70)):
        field.set_health(field.foe(4, x), health)
    field.set_health(field.ana, 10)
    field.cast()
    assert field.ana.health == pytest.approx(32)


def test_a_plugin_can_spare_an_elite_one_effect():
    field = probe(around("DAMAGE GLOW", damage=1))
    foe, field.spared = field.foe(), {"DAMAGE"}
    field.cast()
    assert (field.blows(foe), "GLOWING" in foe.statuses) == ([], True)

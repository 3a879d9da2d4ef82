import pytest

from mobwright import Cause, Equipment, Item, Modifier, RefusedError, Stat, Status, StatusPulse


def levels_over_time(arena, entity, name, ticks):
    levels = []
    for _ in range(ticks):
        levels.append(entity.status_level(name))
        arena.advance()
    return levels


@pytest.mark.parametrize(
    ("applied", "levels"),
    [
        ([(0, 4), (2, 2)], [3, 3, 1, 1, 0]),
        ([(2, 2), (0, 4)], [3, 3, 1, 1, 0]),
        ([(0, 2), (2, 3)], [3, 3, 3, 0, 0]),
        ([(0, 4), (0, 1)], [1, 1, 1, 1, 0]),
        ([(0, 4), (2, 1), (1, 2)], [3, 2, 1, 1, 0]),
    ],
)
def test_a_weaker_effect_counts_down_beneath_a_stronger_one(scene, applied, levels):
    arena, boss, _ = scene()
    for amplifier, ticks in applied:
        arena.game.statuses.apply_potion(boss, "SPEED", ticks, amplifier)
    assert levels_over_time(arena, boss, "SPEED", 5) == levels


def test_speed_and_slowness_multiply_and_wear_off(scene):
    arena, boss, _ = scene()
    arena.game.statuses.apply_potion(boss, "SPEED", 5, 1)
    arena.game.statuses.apply_potion(boss, "SLOWNESS", 5, 1)
    assert boss.speed == pytest.approx(0.23 * 1.4 * 0.7)
    arena.advance(5)
    assert boss.speed == 0.23


def test_instant_damage_hurts_a_player_twice_in_a_second_and_heals_a_zombie_on_every_tick(scene):
    arena, boss, ana = scene(healthMultiplier=2)
    ana.hit(boss, 100)
    for bearer in (boss, ana.player):
        arena.game.statuses.apply_potion(bearer, "INSTANT_DAMAGE", 20)
    arena.advance(30)
    assert (ana.health, boss.health) == (68 - 12, 40 + 80)


@pytest.mark.parametrize(
    ("effect", "amplifier", "health"),
    [("POISON", 0, 66), ("POISON", 1, 62), ("WITHER", 0, 68)],
)
def test_damage_over_time_pulses_by_its_level(scene, effect, amplifier, health):
    arena, boss, _ = scene(entityType="VINDICATOR")
    arena.game.statuses.apply_potion(boss, effect, 100, amplifier)
    arena.advance(120)
    assert boss.health == health


@pytest.mark.parametrize(("effect", "alive"), [("POISON", True), ("WITHER", False)])
def test_wither_kills_and_poison_does_not(scene, effect, alive):
    arena, boss, ana = scene(entityType="VINDICATOR")
    ana.hit(boss, 68)
    arena.game.statuses.apply_potion(boss, effect, 400)
    arena.advance(400)
    assert boss.alive is alive


@pytest.mark.parametrize(
    ("entity_type", "effect"),
    [
        ("ZOMBIE", "POISON"),
        ("SPIDER", "POISON"),
        ("WITHER_SKELETON", "WITHER"),
        ("WITHER", "SPEED"),
    ],
)
def test_some_mobs_shrug_off_an_effect(scene, entity_type, effect):
    arena, boss, _ = scene(entityType=entity_type)
    arena.game.statuses.apply_potion(boss, effect, 100)
    assert boss.statuses == {}


def test_absorption_takes_damage_first_and_goes_with_its_effect(scene):
    arena, boss, ana = scene()
    arena.game.statuses.apply_potion(ana.player, "ABSORPTION", 5, 1)
    arena.game.combat.strike_exactly(boss, ana.player, 5)
    assert (ana.health, ana.player.absorption) == (68, 3)
    arena.advance(5)
    assert ana.player.absorption == 0


def test_neither_absorption_nor_resistance_reduces_a_players_hit(scene):
    arena, boss, ana = scene()
    for effect in ("ABSORPTION", "RESISTANCE"):
        arena.game.statuses.apply_potion(boss, effect, None, 4)
    ana.attack(boss)
    assert boss.health == pytest.approx(46.67)


def test_health_boost_raises_the_maximum_and_heals_nothing(scene):
    arena, _, ana = scene()
    arena.game.statuses.apply_potion(ana.player, "HEALTH_BOOST", 5, 1)
    assert (ana.health, ana.player.max_health) == (68, 76)


def test_only_replacing_shortens_a_burn(scene):
    arena, boss, _ = scene()
    arena.game.statuses.ignite(boss, 3)
    arena.game.statuses.ignite(boss, 1)
    assert levels_over_time(arena, boss, "BURNING", 2) == [1, 1]
    arena.game.statuses.ignite(boss, 0, replace=True)
    assert boss.statuses == {}


@pytest.mark.parametrize(("boots", "bites"), [(None, 2), (Item("LEATHER_BOOTS"), 0)])
def test_frost_slows_and_from_140_bites_all_but_those_in_leather(scene, boots, bites):
    arena, _, ana = scene(equipment=Equipment(boots=boots))
    arena.game.statuses.chill(ana.player, 320)
    assert ana.player.speed == pytest.approx(0.05)
    arena.advance(160)
    assert (len(arena.damage_to(ana)), ana.player.speed) == (bites, 0.1)


def test_a_status_that_changes_damage_is_a_named_step(scene):
    arena, boss, ana = scene()
    mark = Status("hunted", 20, modifiers=(Modifier(Stat.DAMAGE_TAKEN, scale=1.5),))
    arena.game.statuses.apply(boss, mark)
    assert ana.hit(boss, 10) == 15
    assert arena.damage_to(boss)[0].working[-1].name == "hunted"


def test_a_bleed_is_credited_to_its_source(scene):
    arena, boss, ana = scene()
    bleed = Status("bleed", 20, pulse=StatusPulse(2, 7, Cause.CUSTOM), source=ana.id)
    arena.game.statuses.apply(boss, bleed)
    arena.advance(20)
    assert ana.xp_gained("SWORDS") == 625


def test_a_stun_stops_a_mob_for_its_time(scene):
    arena, boss, ana = scene(ai=True, at=(1, 0, 0))
    arena.game.statuses.apply(boss, Status("stun", 30, modifiers=(Modifier(Stat.AI, set_to=0),)))
    arena.advance(29)
    assert ana.health == 68
    arena.advance(6)
    assert ana.health < 68


def test_a_modifier_that_is_not_finite_is_refused():
    with pytest.raises(RefusedError, match="finite"):
        Modifier(Stat.SPEED, scale=float("nan"))

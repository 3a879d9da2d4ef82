"""What sets one type of mob apart from another. A matched strike is 13.6."""

import math
from itertools import pairwise, product

import pytest

from mobwright import (
    Cause,
    Damaged,
    Died,
    Equipment,
    Healed,
    Item,
    Moved,
    Pushed,
    ShieldUsed,
    Slot,
    Spawned,
    StatusApplied,
    Unsupported,
    Vec,
)
from mobwright.model.world.species import all_species
from tests.packs import boss as boss_file
from tests.packs import pack

BOW = Equipment(Item("BOW", level=25))


@pytest.fixture
def fight(make_arena):
    """A boss of this type with 7,000 health, and a player whom it cannot kill."""

    def start(kind, at=(6, 0, 0), *, provoked=True, equipment=None, files=None, seed=0, **keys):
        files = pack(files, entityType=kind, healthMultiplier=100, **keys)
        arena = make_arena(files, practice=True, seed=seed, disable=["gathering"])
        ana = arena.join("ana", level=25, at=at, equipment=equipment)
        boss = arena.spawn("boss")
        if provoked:
            arena.game.combat.taunt(boss, ana.player, 1)
        return arena, boss, ana

    return start


def stand(arena, fighter, ticks):
    """Lets time pass, with the player back on their spot before each tick."""
    spot = fighter.player.location
    for _ in range(ticks):
        fighter.move_to(spot)
        arena.advance()


def shots(arena, kind):
    """The tick of each, counted from the boss's spawn."""
    return [tick - 1 for tick, it in arena.timeline(Spawned) if it.entity_type == kind]


def statuses(arena, bearer):
    applied = (it for it in arena.effects(StatusApplied) if it.entity == bearer.id)
    return [(it.status, it.level, it.ticks) for it in applied]


def track(arena, mob, ticks):
    places = []
    for _ in range(ticks):
        arena.advance()
        places.append(mob.location)
    return places


def raise_shield(arena, fighter):
    fighter.equip(Item("SHIELD"), Slot.OFF_HAND)
    arena.send(ShieldUsed(fighter.id))
    arena.advance(5)


@pytest.mark.parametrize("kind", [kind for kind in all_species() if kind != "ARMOR_STAND"])
def test_every_type_hurts_a_player_who_has_hit_it(fight, kind):
    weapon = all_species()[kind].style.upper() if all_species()[kind].unarmed else "AIR"
    keys = {"mainHand": weapon, "movementSpeedAttribute": 0.3}
    arena, boss, ana = fight(kind, at=(5, 0, 0), provoked=False, **keys)
    ana.hit(boss, 1)
    for _ in range(50):
        if any(it.attacker == boss.id for it in arena.damage_to(ana)):
            return
        stand(arena, ana, 20)
    raise AssertionError("it never struck")


@pytest.mark.parametrize(
    ("kind", "neutral", "attacks"),
    [
        *((kind, False, True) for kind in ("WOLF", "IRON_GOLEM", "POLAR_BEAR", "BEE", "LLAMA")),
        *((kind, True, False) for kind in ("WOLF", "IRON_GOLEM", "POLAR_BEAR", "BEE", "LLAMA")),
        ("ZOMBIE", True, True),
        ("SPIDER", True, True),
        ("ENDERMAN", False, False),
        ("ZOMBIFIED_PIGLIN", False, False),
    ],
)
def test_a_neutral_mob_waits_to_be_hit(fight, kind, neutral, attacks):
    arena, boss, ana = fight(kind, provoked=False, neutral=neutral)
    arena.advance(25)
    assert (boss.target is ana.player) is attacks
    ana.hit(boss, 1)
    assert boss.target is ana.player


@pytest.mark.parametrize("kind", ["WOLF", "IRON_GOLEM", "POLAR_BEAR"])
def test_a_plain_mob_is_not_forced_to_attack(arena, kind):
    ana = arena.join("ana")
    arena.game.spawns.entity(kind, arena.at((0, 0, 0)))
    arena.advance(60)
    assert arena.damage_to(ana) == []


@pytest.mark.parametrize("neutral", [True, False])
def test_only_a_neutral_boss_and_other_elites_fight_each_other(make_arena, neutral):
    files = {"custombosses/zombie.yml": boss_file(healthMultiplier=9)}
    arena = make_arena(pack(files, entityType="IRON_GOLEM", neutral=neutral, healthMultiplier=9))
    golem, zombie = arena.spawn("boss"), arena.spawn("zombie", at=(3, 0, 0))
    arena.advance(100)
    blows = {(it.attacker, it.amount) for it in arena.effects(Damaged) if it.attacker}
    assert blows == ({(golem.id, 15 + 25), (zombie.id, 5 + 25)} if neutral else set())


def test_a_hit_on_a_zombified_piglin_provokes_those_within_33_blocks(fight):
    arena, boss, ana = fight("ZOMBIFIED_PIGLIN", provoked=False)
    near, far = (arena.spawn("boss", at=(x, 0, 0)) for x in (32, 34))
    ana.hit(boss, 1)
    assert (near.target, far.target) == (ana.player, None)


def test_a_piglin_spares_a_wearer_of_gold_until_it_is_hit(fight):
    arena, boss, ana = fight(
        "PIGLIN", provoked=False, equipment=Equipment(boots=Item("GOLDEN_BOOTS"))
    )
    arena.advance(20)
    assert boss.target is None
    ana.hit(boss, 1)
    assert boss.target is ana.player


@pytest.mark.parametrize(("helmet", "roused"), [(None, True), (Item("CARVED_PUMPKIN"), False)])
def test_a_stare_provokes_an_enderman(fight, helmet, roused):
    arena, boss, ana = fight("ENDERMAN", provoked=False, equipment=Equipment(helmet=helmet))
    arena.game.bodies.face(ana.player, boss.eyes - ana.player.eyes)
    arena.advance(5)
    assert (boss.target is ana.player) is roused


@pytest.mark.parametrize(("height", "seen"), [(4, True), (5, False)])
def test_a_ghast_picks_only_targets_near_its_own_height(make_arena, height, seen):
    arena = make_arena(pack(entityType="GHAST", frozen=True))
    arena.game.blocks.place(arena.at((0, height - 1, 0)), "STONE")
    ana, boss = arena.join("ana", at=(20, 0, 0)), arena.spawn("boss", at=(0, height, 0))
    arena.advance(10)
    assert (boss.target is ana.player) is seen


def test_a_pillager_without_its_crossbow_enters_combat_and_has_no_attack(fight):
    arena, boss, ana = fight("PILLAGER", at=(1, 0, 0), provoked=False, mainHand="IRON_SWORD")
    arena.advance(100)
    assert (boss.in_combat, arena.damage_to(ana)) == (True, [])


@pytest.mark.parametrize("kind", ["SKELETON", "STRAY"])
def test_an_archer_circles_its_target_and_backs_off_within_four_blocks(fight, kind):
    arena, boss, ana = fight(kind, at=(2, 0, 0), mainHand="BOW", damageMultiplier=0)
    spot = ana.player.location
    stand(arena, ana, 60)
    assert 4 <= boss.location.distance_to(spot) < 5
    start = boss.location
    stand(arena, ana, 5)
    assert boss.location.distance_to(start) > 0.2


def test_an_archer_does_not_back_off_a_ledge_or_past_its_leash(fight):
    arena, boss, ana = fight("SKELETON", mainHand="BOW", isRegionalBoss=True, leashRadius=4)
    for _ in range(150):
        ana.move_to(boss.location.shifted(x=2))
        arena.advance()
        assert boss.location.distance_to(boss.home) < 4
    arena.game.blocks.place(arena.at((0, 5, 0)), "STONE")
    arena.game.bodies.teleport(boss, arena.at((0, 6, 0)))
    boss.home, boss.vx, boss.vz = boss.location, 0.0, 0.0
    ana.move_to((9, 0, 0))
    assert {place.y for place in track(arena, boss, 60)} == {70}


def test_a_wither_skeletons_arrows_burn(fight):
    arena, _, ana = fight("WITHER_SKELETON", at=(4, 0, 0), mainHand="BOW", frozen=True)
    arena.advance(30)
    assert statuses(arena, ana) == [("BURNING", 1, 100)]


def test_a_blaze_charges_fires_three_and_rests(fight):
    arena, _, ana = fight("BLAZE", at=(9, 0, 0), frozen=True)
    stand(arena, ana, 255)
    assert shots(arena, "SMALL_FIREBALL") == [61, 67, 73, 239, 245, 251]


def test_a_blaze_hits_whom_it_touches(fight):
    arena, _, ana = fight("BLAZE", at=(1, 0, 0), frozen=True)
    arena.advance()
    assert [it.cause for it in arena.damage_to(ana)] == [Cause.ENTITY_ATTACK]


def test_a_blaze_hovers_above_its_target(fight):
    arena, boss, _ = fight("BLAZE", at=(9, 0, 0))
    assert all(64.5 <= place.y <= 67.5 for place in track(arena, boss, 60)[30:])


@pytest.mark.parametrize(("kind", "damage"), [("BLAZE", 3), ("ZOMBIE", 0)])
def test_a_snowball_hurts_only_a_blaze(arena, kind, damage):
    mob = arena.game.spawns.entity(kind, arena.at((0, 0, 0)))
    arena.game.spawns.entity("SNOWBALL", arena.at((2, 1, 0)), velocity=Vec(-1, 0, 0))
    arena.advance(3)
    assert mob.max_health - mob.health == damage


@pytest.mark.parametrize(("kind", "toss"), [("IRON_GOLEM", 0.4), ("ZOGLIN", 0.25), ("RAVAGER", 0)])
def test_some_blows_toss_upward_on_top_of_their_knockback(fight, kind, toss):
    arena, _, _ = fight(kind, at=(1, 0, 0))
    arena.advance()
    *_, knocked, last = (it.velocity.y for it in arena.effects(Pushed))
    assert (last - knocked if toss else last - 0.4) == pytest.approx(toss)


@pytest.mark.parametrize(("kind", "leaps"), [("SPIDER", True), ("WOLF", True), ("ZOMBIE", False)])
def test_spiders_and_wolves_leap(fight, kind, leaps):
    arena, boss, _ = fight(kind, at=(4, 0, 0), movementSpeedAttribute=0.1)
    assert (max(place.y for place in track(arena, boss, 30)) > 65) is leaps


@pytest.mark.parametrize(("kind", "least", "most"), [("SLIME", 3, 10), ("MAGMA_CUBE", 13, 40)])
def test_a_slime_moves_only_by_hops_and_pauses_between_them(fight, kind, least, most):
    arena, boss, _ = fight(kind, at=(30, 0, 0), followDistance=40)
    heights = [place.y for place in track(arena, boss, 150)]
    hops = [tick for tick, pair in enumerate(pairwise(heights)) if pair[0] == 64 < pair[1]]
    pauses = [later - earlier - 12 for earlier, later in pairwise(hops)]
    assert boss.x > 5
    assert least <= min(pauses) <= max(pauses) <= most


@pytest.mark.parametrize(("kind", "both"), [("SLIME", True), ("RAVAGER", False)])
def test_a_slime_strikes_all_whom_it_touches(fight, kind, both):
    arena, _, ana = fight(kind, at=(20, 0, 0), frozen=True)
    ben = arena.join("ben", level=25, at=(-1, 0, 0))
    ana.move_to((1, 0, 0))
    arena.advance(2)
    assert (bool(arena.damage_to(ana)), bool(arena.damage_to(ben))) == (True, both)


def test_a_plain_slime_splits_until_it_is_tiny_and_an_elite_does_not(make_arena):
    arena, healths = make_arena(pack(entityType="SLIME")), []
    arena.game.combat.hurt(arena.spawn("boss"), 1000)
    arena.advance()
    assert arena.entities("SLIME") == []
    arena.game.spawns.entity("SLIME", arena.at((0, 0, 0)))
    while slimes := arena.entities("SLIME"):
        healths.append(slimes[0].max_health)
        arena.game.combat.hurt(slimes[0], 1000)
        arena.advance()
    assert list(dict.fromkeys(healths)) == [16, 4, 1]
    assert 2 <= healths.count(4) <= 4


def thrown(arena, ticks):
    """The effect of each potion that is thrown in this time."""
    potions = {}
    for _ in range(ticks):
        arena.advance()
        potions |= {it.id: it.payload.potion_effects[0] for it in arena.entities("SPLASH_POTION")}
    return list(potions.values())


def test_a_witch_throws_slowness_from_afar_then_poison_then_harming(fight):
    arena, boss, ana = fight("WITCH", at=(8, 0, 0), frozen=True)
    potions = [("SLOWNESS", 0, 1800), ("POISON", 0, 900), ("INSTANT_DAMAGE", 0, 1)]
    assert thrown(arena, 200) == potions
    assert shots(arena, "SPLASH_POTION") == [61, 121, 181]
    strikes = [it.amount for it in arena.damage_to(ana) if it.attacker == boss.id]
    assert strikes == [pytest.approx(13.6)]


def test_a_witchs_potion_can_be_dodged(fight):
    arena, _, ana = fight("WITCH", at=(6, 0, 0), frozen=True)
    arena.advance(62)
    ana.move_to((6, 0, 7))
    arena.advance(30)
    assert (len(shots(arena, "SPLASH_POTION")), statuses(arena, ana)) == (1, [])


def test_a_witch_drinks_when_hurt_or_burning_and_resists_magic(fight):
    arena, boss, _ = fight("WITCH", at=(90, 0, 0), provoked=False)
    assert arena.game.combat.hurt(boss, 100, Cause.MAGIC) == 15
    arena.game.statuses.ignite(boss, 400)
    arena.advance(300)
    heals = [(tick, it.amount) for tick, it in arena.timeline(Healed) if it.entity == boss.id]
    assert heals[0][1] == 4
    assert min(later[0] - earlier[0] for earlier, later in pairwise(heals)) >= 32
    assert ("FIRE_RESISTANCE", 1, 3600) in statuses(arena, boss)


@pytest.mark.parametrize(
    ("blocks", "radii"), [(9, [1.25 * n for n in range(1, 17)]), (2, [1.5] * 5 + [2.5] * 8)]
)
def test_an_evoker_raises_a_line_of_fangs_or_two_rings(fight, blocks, radii):
    arena, boss, ana = fight("EVOKER", at=(blocks, 0, 0), frozen=True)
    arena.advance(60)
    fangs = [it for it in arena.effects(Spawned) if it.entity_type == "EVOKER_FANGS"]
    assert [it.location.distance_to(boss.location) for it in fangs] == pytest.approx(radii)
    bites = [(tick - 1, it) for tick, it in arena.timeline(Damaged) if it.attacker == boss.id]
    # After the wind-up of 20, the first fangs that reach them rise, and bite 8 ticks later.
    first = 21 + (6 if blocks == 9 else 0) + 8
    assert [(tick, it.entity, it.amount) for tick, it in bites] == [(first, ana.id, 13.6)]


def test_an_evoker_keeps_its_distance(fight):
    arena, boss, ana = fight("EVOKER", at=(2, 0, 0))
    stand(arena, ana, 100)
    assert boss.distance_to(ana.player) > 7


def test_an_evoker_calls_three_vexes_at_a_time_up_to_eight_and_they_die_away(fight):
    arena, boss, ana = fight("EVOKER", frozen=True)
    stand(arena, ana, 420)
    first, *_, last = calls = shots(arena, "VEX")
    assert (len(calls), last - first) == (6, 340)
    arena.game.spawns.remove(boss)
    ana.leave()
    arena.game.matches.close(arena.match)
    arena.advance(2380 + 14 * 20)
    assert [it.vanilla_loot for it in arena.effects(Died)] == [False] * 6


def test_a_protected_world_has_no_vexes(fight):
    files = {"content_packages/town.yml": "{contentType: OPEN_DUNGEON, worldName: world}"}
    arena, _, _ = fight("EVOKER", frozen=True, files=files)
    arena.advance(100)
    assert (len(shots(arena, "EVOKER_FANGS")), shots(arena, "VEX")) == (16, [])


@pytest.mark.parametrize(("kind", "passes"), [("VEX", True), ("BEE", False)])
def test_a_vex_passes_through_blocks(fight, kind, passes):
    arena, boss, _ = fight(kind)
    for y, z in product(range(16), range(-16, 17)):
        arena.game.blocks.place(arena.at((3, y, z)), "STONE")
    arena.advance(40)
    assert (boss.x > 4) is passes


@pytest.mark.parametrize(("kind", "charge"), [("GUARDIAN", 80), ("ELDER_GUARDIAN", 60)])
def test_a_guardians_beam_charges_and_breaks_with_lost_sight(fight, kind, charge):
    arena, _, ana = fight(kind, frozen=True)
    arena.advance(charge - 10)
    for y in range(3):
        arena.game.blocks.place(arena.at((3, y, 0)), "STONE", ticks=3)
    arena.advance(charge + 10)
    assert [tick - 1 for tick, _ in arena.timeline(Damaged)] == [charge - 10 + 3 + charge]
    assert ana.health == pytest.approx(68 - 13.6, abs=1)


def test_a_guardians_spikes_strike_back_at_melee_only(fight):
    arena, boss, ana = fight("GUARDIAN", at=(2, 0, 0), frozen=True)
    ana.hit(boss, 1)
    assert arena.damage_to(ana) == []
    ana.attack(boss)
    assert [(it.cause, it.amount) for it in arena.damage_to(ana)] == [(Cause.THORNS, 13.6)]


def test_a_guardian_flops_on_land(fight):
    arena, boss, _ = fight("GUARDIAN")
    assert max(place.y for place in track(arena, boss, 20)) > 65


def test_a_wardens_boom_is_counted_as_unsupported(fight):
    arena, _, _ = fight("SPIDER", at=(9, 0, 0))
    arena.game.spawns.entity("WARDEN", arena.at((20, 0, 0)))
    arena.advance(20)
    assert arena.effects(Unsupported) == [Unsupported("mob.WARDEN.sonic_boom")]


def test_an_elder_guardian_tires_all_within_fifty_blocks_once_a_minute(fight):
    arena, _, ana = fight("ELDER_GUARDIAN", at=(50, 0, 0), provoked=False, frozen=True)
    ben = arena.join("ben", at=(51, 0, 0))
    arena.advance(1200)
    assert (statuses(arena, ana), statuses(arena, ben)) == ([("MINING_FATIGUE", 3, 6000)], [])


def test_a_shulkers_bullet_follows_its_target_and_lifts_them(fight):
    arena, _, ana = fight("SHULKER")
    arena.advance(25)
    ana.move_to((3, 0, 5))
    arena.advance(40)
    assert arena.damage_to(ana)[0].amount == 13.6
    assert ("LEVITATION", 1, 200) in statuses(arena, ana)


def test_a_shulkers_bullet_is_ended_by_a_hit_or_a_shield(fight):
    arena, _, ana = fight("SHULKER", at=(3, 0, 0))
    arena.advance(25)
    ana.attack(bullet := arena.entities("SHULKER_BULLET")[0])
    raise_shield(arena, ana)
    arena.advance(400)
    waits = [later - earlier for earlier, later in pairwise(shots(arena, "SHULKER_BULLET"))]
    assert 20 <= min(waits) < max(waits) <= 110
    assert (bullet.present, arena.damage_to(ana), statuses(arena, ana)) == (False, [], [])


def test_a_quarter_of_the_hits_on_a_wounded_shulker_teleport_it(fight):
    arena, boss, ana = fight("SHULKER")
    for _ in range(100):
        ana.hit(boss, 1)
    assert boss.teleports == 0
    arena.game.combat.set_health(boss, 3000)
    for _ in range(400):
        before = boss.location
        ana.hit(boss, 1)
        assert max(abs(boss.x - before.x), abs(boss.z - before.z)) <= 8
    assert boss.teleports == pytest.approx(100, abs=25)


@pytest.mark.parametrize(
    ("kind", "change", "hurt"),
    [
        ("ENDERMAN", {}, False),
        ("BREEZE", {}, False),
        ("SHULKER", {}, False),
        ("SHULKER", {"taunted": True}, True),
        ("WITHER", {"health": 3501}, True),
        ("WITHER", {"health": 3500}, False),
        ("ENDER_DRAGON", {}, True),
        ("ENDER_DRAGON", {"phase": "BREATH_ATTACK"}, False),
    ],
)
def test_some_types_turn_arrows_away(fight, kind, change, hurt):
    taunted = change.get("taunted", False)
    arena, boss, ana = fight(kind, at=(12, 0, 0), provoked=taunted, equipment=BOW, ai=False)
    arena.game.combat.set_health(boss, change.get("health", 7000))
    arena.game.bodies.set_dragon_phase(boss, change.get("phase", "CIRCLING"))
    ana.shoot(boss)
    arena.advance(10)
    assert bool(arena.damage_to(boss)) is hurt
    assert boss.teleports == (kind == "ENDERMAN")


def test_an_enderman_teleports_towards_a_distant_target_and_out_of_water(fight):
    arena, boss, _ = fight("ENDERMAN", at=(34, 0, 0), provoked=False, movementSpeedAttribute=0)
    arena.game.blocks.place(boss.location, "WATER")
    arena.advance()
    assert ([it.cause for it in arena.damage_to(boss)], boss.teleports) == ([Cause.DROWNING], 1)
    arena, boss, ana = fight("ENDERMAN", at=(34, 0, 0), movementSpeedAttribute=0)
    arena.advance(70)
    assert boss.distance_to(ana.player) <= 16


def test_an_illusioner_vanishes_and_blinds_each_new_target_once(fight):
    arena, boss, ana = fight("ILLUSIONER", frozen=True)
    arena.advance(500)
    assert statuses(arena, boss) == [("INVISIBILITY", 1, 1200)]
    assert statuses(arena, ana) == [("BLINDNESS", 1, 400)]


def test_a_phantom_circles_high_between_swoops_and_damage_ends_a_swoop(fight):
    arena, boss, ana = fight("PHANTOM")
    stand(arena, ana, 120)
    assert (len(arena.damage_to(ana)), boss.y) == (1, pytest.approx(74, abs=0.5))
    while boss.y > 70:
        arena.advance()
    assert 160 < arena.tick < 290
    ana.hit(boss, 1)
    arena.advance(150)
    assert (len(arena.damage_to(ana)), boss.y) == (1, pytest.approx(74, abs=0.5))


def test_a_bee_stings_once_and_dies_within_a_minute(scene):
    arena, boss, ana = scene(at=(1, 0, 0), entityType="BEE", ai=True)
    arena.advance(1230)
    assert (sum(it.attacker == boss.id for it in arena.damage_to(ana)), boss.dead) == (1, True)


def test_a_goat_rams_a_still_target_about_nine_blocks(fight):
    arena, _, ana = fight("GOAT", at=(8, 0, 0))
    while not arena.damage_to(ana) and arena.tick < 400:
        arena.advance()
    assert 100 + 20 < arena.tick < 300 + 20 + 20
    arena.advance(40)
    assert ana.player.x - 8.5 == pytest.approx(9, abs=1)


def test_a_goat_does_not_ram_a_target_that_keeps_moving(fight):
    arena, _, ana = fight("GOAT", at=(8, 0, 0))
    for tick in range(400):
        angle = tick / 40
        arena.send(Moved(ana.id, arena.at((8 * math.cos(angle), 0, 8 * math.sin(angle)))))
        ana.move_to(ana.player.location)
    assert arena.damage_to(ana) == []


def test_a_llama_spits(fight):
    arena, _, ana = fight("LLAMA", at=(4, 0, 0))
    arena.advance(50)
    (spit,) = arena.effects(Spawned)
    assert (spit.entity_type, spit.velocity.length) == ("LLAMA_SPIT", pytest.approx(1.5, abs=0.2))
    assert [it.cause for it in arena.damage_to(ana)] == [Cause.PROJECTILE]


@pytest.mark.parametrize(("kind", "breaks"), [("VINDICATOR", True), ("ZOMBIE", False)])
def test_a_plain_axe_bearer_disables_a_shield_for_five_seconds(arena, kind, breaks):
    ana = arena.join("ana", level=25, at=(1, 0, 0))
    raise_shield(arena, ana)
    arena.game.spawns.entity(kind, arena.at((0, 0, 0)))
    stand(arena, ana, 30)
    assert bool(arena.damage_to(ana)) is breaks


def test_an_elite_never_disables_a_shield(fight):
    arena, _, ana = fight("VINDICATOR", at=(40, 0, 0), mainHand="IRON_AXE", frozen=True)
    raise_shield(arena, ana)
    ana.move_to((1, 0, 0))
    stand(arena, ana, 50)
    assert [it.amount for it in arena.damage_to(ana)] == [pytest.approx(2.72)] * 3


def test_a_plain_ravager_that_is_blocked_is_stunned_and_then_roars(make_arena):
    arena = make_arena(practice=True)
    ana = arena.join("ana", at=(1.5, 0, 0))
    raise_shield(arena, ana)
    ravager = arena.game.spawns.entity("RAVAGER", arena.at((0, 0, 0)))
    arena.advance(5)
    ben = arena.join("ben", at=(0, 0, 4), equipment=Equipment())
    while not arena.damage_to(ben) and arena.tick < 400:
        arena.advance()
    assert [(it.attacker, it.amount) for it in arena.damage_to(ben)] == [(ravager.id, 6)]
    assert arena.damage_to(ana) == []


def test_a_dragon_shoots_fireballs_whose_clouds_are_no_strikes(fight):
    arena, _, ana = fight("ENDER_DRAGON", at=(0, 0, 0), equipment=Equipment(), followDistance=64)
    arena.advance(200)
    assert len(shots(arena, "DRAGON_FIREBALL")) == 1
    clouds = [it for it in arena.damage_to(ana) if it.cause is Cause.MAGIC]
    assert {(it.amount, it.attacker) for it in clouds} == {(6, None)}


def test_a_dragons_wings_fling_all_whom_they_touch(fight):
    arena, _, ana = fight("ENDER_DRAGON", at=(7, 0, 0), provoked=False)
    ben = arena.join("ben", level=25, at=(-7, 0, 0))
    arena.advance(6)
    speeds = {it.player: it.velocity.length for it in arena.effects(Pushed)}
    assert min(speeds[ana.id], speeds[ben.id]) > 1


def test_a_hit_that_fells_a_dragon_skips_its_phases_and_it_dies_ten_seconds_later(scene):
    files = {"custombosses/second.yml": boss_file(entityType="ENDER_DRAGON")}
    arena, boss, ana = scene(files, entityType="ENDER_DRAGON", phases=["second.yml:0.5"])
    ana.hit(boss, 69.5)
    arena.advance(199)
    assert (boss.alive, boss.phase, boss.dragon_phase, ana.hit(boss)) == (True, 1, "DYING", 0)
    arena.advance()
    assert (boss.dead, ana.xp_gained("SWORDS")) == (True, 625)


def test_a_timeout_or_a_reload_does_not_save_a_dying_dragon(make_arena):
    arena = make_arena(pack(entityType="ENDER_DRAGON", timeout=1, ai=False))
    boss, ana = arena.spawn("boss"), arena.join("ana", level=25)
    arena.advance(1100)
    ana.hit(boss)
    arena.reload(pack(entityType="ENDER_DRAGON", timeout=1))
    arena.advance(200)
    assert (arena.damage_to(ana), ana.xp_gained("SWORDS")) == ([], 625)


@pytest.mark.parametrize("roofed", [True, False])
def test_a_mob_never_teleports_out_of_its_room(fight, roofed):
    arena, boss, ana = fight("SHULKER", at=(1, 0, 0))
    for x, y, z in product(range(-3, 4), range(4), range(-3, 4)):
        if 3 in (abs(x), abs(z)) or (roofed and y == 3):
            arena.game.blocks.place(arena.at((x, y, z)), "STONE")
    arena.game.combat.set_health(boss, 3000)
    for _ in range(100):
        ana.hit(boss, 1)
        assert (boss.y, max(abs(boss.x - 0.5), abs(boss.z - 0.5)) < 2.5) == (64, True)
    assert boss.teleports > 10


@pytest.mark.parametrize("height", [0, 20])
def test_a_ghast_over_a_block_or_under_a_roof_comes_to_a_players_height(fight, height):
    arena, boss, ana = fight("GHAST", at=(200, 0, 0), provoked=False)
    arena.game.blocks.place(arena.at((0, height, 0)), "STONE")
    arena.game.bodies.teleport(boss, arena.at((0, 1, 0)))
    arena.advance(100)
    ana.move_to((10, 0, 0))
    arena.advance(30)
    assert boss.target is ana.player


def test_a_goat_on_a_mount_still_rams(fight):
    arena, _, ana = fight("GOAT", at=(8, 0, 0), mountedEntity="PIG")
    arena.advance(360)
    assert arena.damage_to(ana)


@pytest.mark.parametrize("kind", ["ENDERMAN", "ENDER_DRAGON", "EVOKER"])
def test_a_mob_is_put_well_inside_the_world_border(make_arena, kind):
    arena = make_arena(pack(entityType=kind))
    border = arena.at((29_999_990, 0, 0))
    boss, _ = arena.spawn("boss", at=border), arena.join("ana", at=border)
    arena.advance(20)
    arena.game.bodies.teleport(boss, border)
    assert boss.x == 29_999_000

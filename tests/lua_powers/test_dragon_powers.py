"""The ender dragon's powers. The dragon has no AI here, so it keeps its place and its phase."""

import math
from collections import Counter

import pytest

from mobwright import (
    Cause,
    Content,
    Cosmetic,
    Damaged,
    EntityMoved,
    GameMode,
    GameModeChanged,
    Host,
    Joined,
    PlayerInfo,
    Pushed,
    ScriptFault,
    Vec,
)
from mobwright.game.powers import GLOBAL_COOLDOWN
from mobwright.model.protocol.inputs import DEFAULT_SPAWN
from tests.lua_powers.casting import minions, shots, summoned
from tests.packs import lua_pack, pack, power

LANDED = "SEARCH_FOR_BREATH_ATTACK_TARGET"
ENDERMITE = "binder_of_worlds_phase_1_endermite_reinforcement"
COOLDOWNS = {
    "aimed_fireball": (600, 100),
    "arrow_bombardment": (600, 100),
    "ender_fireball_bombardment": (600, 100),
    "endermite_bombardment": (2400, 600),
    "fireball_bombardment": (600, 100),
    "potion_bombardment": (600, 100),
    "empowered_lightning": (2400, 600),
    "disco_fireballs": (2400, 600),
    "shockwave": (1200, 600),
    "tornado": (1200, 600),
}
LANDED_TICKS = {"disco_fireballs": 120, "shockwave": 180, "tornado": 120}


@pytest.fixture
def lair(make_arena):
    """A dragon with one power, which Ana has just struck. Nobody can die."""

    def start(name, *, phase=None, height=None, at=(5, 0, 0), seed=0, **keys):
        lands = name in LANDED_TICKS
        keys = {"entityType": "ENDER_DRAGON", "ai": False, "healthMultiplier": 100, **keys}
        endermite = {f"custombosses/{ENDERMITE}.yml": "{entityType: ENDERMITE, ai: false}"}
        files = pack(endermite, powers=[f"ender_dragon_{name}.yml"], **keys)
        arena = make_arena(files, seed=seed, practice=True)
        ana = arena.join("ana", level=25, at=at)
        dragon = arena.spawn("boss", at=(0, (0 if lands else 20) if height is None else height, 0))
        arena.game.bodies.set_dragon_phase(dragon, phase or (LANDED if lands else "CIRCLING"))
        ana.hit(dragon, 1)
        return arena, dragon, ana

    return start


def wait_for_start(arena, dragon, ticks=300):
    """The tick on which a power took its cooldowns, or None."""
    for _ in range(ticks):
        arena.advance()
        if arena.game.clock.cooldown(dragon, GLOBAL_COOLDOWN):
            return arena.tick
    return None


def bombardment(arena, dragon, entity_type):
    start = wait_for_start(arena, dragon)
    arena.advance(130)
    return shots(arena, entity_type, start)


def same(first, second):
    return (first - second).length < 1e-6


@pytest.mark.parametrize("name", COOLDOWNS)
def test_each_sets_its_cooldowns(lair, name):
    arena, dragon, _ = lair(name)
    wait_for_start(arena, dragon)
    keys = f"__lua:ender_dragon_{name}.lua", GLOBAL_COOLDOWN
    assert tuple(arena.game.clock.cooldown(dragon, key) for key in keys) == COOLDOWNS[name]


def test_a_bombardment_starts_at_one_look_in_ten_and_looks_every_five_ticks(lair):
    arena, _, ana = lair("aimed_fireball")
    dragons = [arena.spawn("boss", at=(0, 20, 0)) for _ in range(300)]
    for dragon in dragons:
        ana.hit(dragon, 1)
    started = []
    for _ in range(6):
        arena.advance()
        started.append(sum(bool(dragon.cooldowns) for dragon in dragons))
    assert started[0] == pytest.approx(30, abs=14)
    assert started[0] == started[4] < started[5]


@pytest.mark.parametrize(
    ("setting", "starts"),
    [
        ({"at": (10, 0, -10), "height": 100}, True),
        ({"at": (10.1, 0, 0)}, False),
        ({"height": 101}, False),
        ({"phase": "STRAFING"}, True),
        ({"phase": "HOVER"}, False),
        ({"phase": LANDED}, False),
        ({"entityType": "PHANTOM", "height": 10}, True),
    ],
)
def test_a_bombardment_needs_a_boss_in_flight_over_a_player(lair, setting, starts):
    arena, dragon, _ = lair("aimed_fireball", **setting)
    assert bool(wait_for_start(arena, dragon)) is starts


def test_landing_ends_the_bombardments_until_the_next_fight(lair):
    arena, dragon, ana = lair("arrow_bombardment")
    wait_for_start(arena, dragon)
    arena.advance(7)
    arena.game.bodies.set_dragon_phase(dragon, LANDED)
    arena.advance(5)
    arena.game.bodies.set_dragon_phase(dragon, "CIRCLING")
    arena.advance(900)
    assert len(shots(arena, "ARROW")) == 7

    ana.move_to((300, 0, 0))
    arena.advance(20)
    ana.move_to((5, 0, 0))
    ana.hit(dragon, 1)
    assert wait_for_start(arena, dragon)


def test_aimed_fireball_goes_at_each_fighter_in_range_every_second(lair):
    arena, dragon, ana = lair("aimed_fireball")
    ben = arena.join("ben", at=(-200, 0, 200))
    arena.join("far", at=(201, 0, 0))
    arena.send(GameModeChanged(arena.join("ghost").id, GameMode.SPECTATOR))
    aims = [(fighter.player.location - dragon.eyes).unit() for fighter in (ana, ben)]
    fired = bombardment(arena, dragon, "FIREBALL")
    assert [tick for tick, _ in fired] == sorted([1, 21, 41, 61, 81] * 2)
    assert all(same(shot.velocity.unit(), aim) for (_, shot), aim in zip(fired, aims, strict=False))
    assert {fireball.payload.power for fireball in arena.entities("FIREBALL")} == {5}
    assert arena.damage_to(ana)[0].attacker == dragon.id


def test_arrow_bombardment_shoots_an_arrow_a_tick_that_lives_four_seconds(lair):
    arena, dragon, ana = lair("arrow_bombardment")
    start = wait_for_start(arena, dragon)
    ana.move_to((190, 0, 0))
    arena.advance(100)
    fired = shots(arena, "ARROW", start)
    assert [tick for tick, _ in fired] == list(range(1, 101))
    chest = ana.player.location.shifted(y=1)
    for _, arrow in fired:
        assert arrow.velocity.length == pytest.approx(2)
        way = chest - arrow.location
        assert 0 < (arrow.velocity.unit() * way.length - way).length < math.sqrt(0.75)
    assert [arrow.gravity for arrow in arena.entities("ARROW")] == [False] * 80


def test_a_crowd_takes_turns_under_an_arrow_bombardment(lair):
    arena, dragon, ana = lair("arrow_bombardment")
    wait_for_start(arena, dragon)
    ana.move_to((-50, 0, 0))
    for number in range(24):
        arena.join(f"east-{number}", at=(50, 0, number))
    joined = arena.tick
    arena.advance(5)
    fired = [(tick, arrow) for tick, arrow in shots(arena, "ARROW", joined) if tick > 0]
    assert Counter(tick for tick, _ in fired) == dict.fromkeys(range(1, 6), 20)
    # 100 arrows for 25 players.
    assert sum(arrow.velocity.x < 0 for _, arrow in fired) == 4


def test_ender_fireballs_come_on_one_tick_in_ten(lair):
    fired = []
    for seed in range(6):
        arena, dragon, _ = lair("ender_fireball_bombardment", seed=seed)
        fired += bombardment(arena, dragon, "DRAGON_FIREBALL")
    assert len(fired) == pytest.approx(60, abs=20)
    assert all(1 <= tick <= 100 for tick, _ in fired)


def test_endermites_drift_down_in_pairs_as_reinforcements(lair):
    arena, dragon, _ = lair("endermite_bombardment")
    start = wait_for_start(arena, dragon)
    arena.advance()
    pair = arena.entities("ENDERMITE")
    assert [mite.location - dragon.location for mite in pair] == [Vec(1, -4, 0), Vec(-1, -4, 0)]
    assert all(mite.summoner is dragon for mite in pair)
    assert [mite.statuses["SLOW_FALLING"].status.ticks for mite in pair] == [100, 100]

    arena.advance(100)
    dragon.cooldowns.clear()
    wait_for_start(arena, dragon)
    arena.advance(30)
    # The second bombardment finds the first 200 alive, and adds none.
    came = Counter(tick for tick, _ in summoned(arena, dragon, start))
    assert came == dict.fromkeys(range(1, 101), 2)


def test_fireball_bombardment_drops_a_pair_from_its_sides_twice_a_second(lair):
    arena, dragon, _ = lair("fireball_bombardment", height=90)
    arena.game.bodies.face(dragon, Vec(1, 0, 0))
    dropped = bombardment(arena, dragon, "FIREBALL")
    assert [tick for tick, _ in dropped] == sorted([*range(1, 100, 10)] * 2)
    for (_, fireball), side in zip(dropped, [-3, 3] * 10, strict=True):
        assert same(fireball.location - dragon.location, Vec(0, -4, side))
        assert same(fireball.velocity.unit(), Vec(0, -1, 0))
    assert {fireball.payload.power for fireball in arena.entities("FIREBALL")} == {5}


def test_potion_bombardment_throws_five_harmless_potions_a_tick(lair):
    arena, dragon, ana = lair("potion_bombardment", height=4, at=(1, 0, 0))
    start = wait_for_start(arena, dragon)
    arena.advance(101)
    thrown = shots(arena, "SPLASH_POTION", start)
    assert Counter(tick for tick, _ in thrown) == dict.fromkeys(range(1, 101), 5)
    assert {potion.location.y for _, potion in thrown} == {dragon.y - 1}
    assert all(max(abs(p.velocity.x), abs(p.velocity.z)) <= 0.5 for _, p in thrown)
    brews = {potion.payload.potion_effects for potion in arena.entities("SPLASH_POTION")}
    assert brews == {(("SLOWNESS", 1, 0),), (("STRENGTH", 1, 0),)}
    assert ana.player.statuses == {}


def test_an_empowered_bolt_falls_after_three_seconds_with_a_fireball(make_arena):
    call = "context.world:run_empowered_lightning_task_at_location(context.player)"
    arena = make_arena(lua_pack(power(on_enter_combat=call)), practice=True)
    ana, ben = arena.join("ana", at=(20, 0, 0)), arena.join("ben", at=(29.9, 0, 0))
    start, mark = arena.tick, ana.player.location
    ana.hit(arena.spawn("boss"), 1)
    ana.move_to((20, 0, 2))
    arena.advance(61)
    assert [(t, bolt.location) for t, bolt in shots(arena, "LIGHTNING_BOLT", start)] == [(60, mark)]
    assert [(t, s.velocity) for t, s in shots(arena, "FIREBALL", start)] == [(60, Vec(0, -3, 0))]
    assert arena.damage_to(ana)[0].cause is Cause.LIGHTNING
    # A yield of 5 reaches 10 blocks.
    assert [hit.cause for hit in arena.damage_to(ben)] == [Cause.ENTITY_EXPLOSION]


def test_empowered_lightning_marks_each_player_and_fifty_places(lair):
    arena, _, ana = lair("empowered_lightning", at=(140, 0, 140))
    start, mark = arena.tick, ana.player.location
    arena.advance(200)
    first, *strays = shots(arena, "LIGHTNING_BOLT", start)
    assert (first[0], first[1].location) == (61, mark)
    assert len(strays) == 50
    assert 140 < max(tick for tick, _ in strays) <= 160
    assert {bolt.location.y for _, bolt in strays} == {64}
    offsets = [bolt.location - DEFAULT_SPAWN for _, bolt in strays]
    assert 120 < max(max(abs(offset.x), abs(offset.z)) for offset in offsets) <= 150


def test_no_marked_bolt_falls_once_the_dragon_is_gone(lair):
    arena, dragon, _ = lair("empowered_lightning")
    arena.advance(60)
    arena.game.spawns.remove(dragon)
    arena.advance(120)
    assert shots(arena, "LIGHTNING_BOLT") == []


@pytest.mark.parametrize(
    ("setting", "starts"),
    [
        ({"phase": "BREATH_ATTACK"}, True),
        ({"phase": "ROAR_BEFORE_ATTACK"}, True),
        ({"phase": "CIRCLING"}, False),
        ({"entityType": "ZOMBIE"}, False),
    ],
)
def test_a_landed_power_needs_a_dragon_on_the_ground(lair, setting, starts):
    arena, dragon, _ = lair("tornado", **setting)
    assert bool(wait_for_start(arena, dragon, 11)) is starts


@pytest.mark.parametrize(("name", "ticks"), LANDED_TICKS.items())
def test_a_landed_power_holds_the_dragon_down_while_it_lasts(lair, name, ticks):
    arena, dragon, _ = lair(name, at=(40, 0, 0))
    wait_for_start(arena, dragon)
    arena.advance(ticks - 1)
    for phase in (LANDED, "CIRCLING"):
        arena.game.bodies.set_dragon_phase(dragon, "CIRCLING")
        arena.advance()
        assert dragon.dragon_phase == phase


def test_disco_fireballs_circle_for_six_seconds_and_then_fly_outward(lair):
    arena, dragon, _ = lair("disco_fireballs", at=(40, 0, 0))
    wait_for_start(arena, dragon)
    ring = arena.entities("FIREBALL")
    assert [fireball.payload.power for fireball in ring] == [5] * 12
    arena.advance(119)
    for move in arena.effects(EntityMoved):
        offset = move.location - dragon.location
        assert math.hypot(offset.x, offset.z) == pytest.approx(7, abs=0.2)
    arena.advance(3)
    for fireball in ring:
        out = Vec(fireball.x - dragon.x, 0, fireball.z - dragon.z).unit()
        assert fireball.vy / fireball.velocity.dot(out) == pytest.approx(-0.09, abs=0.005)


def test_the_shockwave_spreads_a_block_a_tick_after_three_seconds(lair):
    # Whatever the turn, the three quarters include the west.
    arena, dragon, ana = lair("shockwave", at=(-24, 0, 0))
    start = wait_for_start(arena, dragon)
    beyond, aloft = arena.join("beyond", at=(-31, 0, 0)), arena.join("aloft", at=(-9, 3.5, 0))
    arena.game.bodies.set_gravity(aloft.player, False)
    arena.game.bodies.set_velocity(aloft.player, Vec())
    arena.advance(100)
    ((tick, hit),) = (each for each in arena.timeline(Damaged) if each[1].attacker == dragon.id)
    assert (tick - start, hit.entity, hit.amount) == (84, ana.id, 20)
    assert same(arena.effects(Pushed)[-1].velocity, Vec(-24, 1, 0).unit() * 3)
    assert arena.damage_to(beyond) == []


def test_the_shockwave_breaks_weak_ground_in_three_quarters_of_the_circle(lair):
    arena, dragon, _ = lair("shockwave", height=9, at=(40, 0, 0))
    angles = [math.radians(degrees) for degrees in range(0, 360, 10)]
    ring = [arena.at((20 * math.cos(angle), 0, 20 * math.sin(angle))) for angle in angles]
    blocks, obsidian = arena.game.blocks, arena.at((-10, 0, 0))
    for place in ring:
        blocks.place(place, "STONE")
    blocks.place(obsidian, "OBSIDIAN")
    wait_for_start(arena, dragon)
    arena.advance(91)
    assert sum(map(blocks.is_solid, ring)) == pytest.approx(9, abs=1)
    assert blocks.material(obsidian) == "OBSIDIAN"


def test_the_shockwave_does_not_reach_ground_ten_below(lair):
    arena, _, ana = lair("shockwave", height=9, at=(-10, 0, 0))
    arena.advance(100)
    assert arena.damage_to(ana) == []


def test_the_tornado_lifts_and_whirls_those_near_its_eye(lair):
    # The eye is 6.4 out at the first gust, so the middle is caught whichever way it goes.
    arena, dragon, ana = lair("tornado", at=(0, 0, 0))
    start = wait_for_start(arena, dragon)
    arena.join("far", at=(22, 0, 0))
    before = ana.player.velocity
    arena.advance(120)
    pushes = arena.timeline(Pushed)
    gain = pushes[0][1].velocity - before
    assert (gain.y, math.hypot(gain.x, gain.z)) == pytest.approx((0.5, 0.5))
    assert [tick - start for tick, _ in pushes[:2]] == [2, 4]
    assert {push.player for _, push in pushes} == {ana.id}


@pytest.mark.parametrize(("material", "torn"), [("STONE", True), ("OBSIDIAN", False)])
def test_the_tornado_tears_up_five_weak_blocks_a_gust(lair, material, torn):
    arena, dragon, _ = lair("tornado", at=(40, 0, 0))
    paving = [arena.at((x, 0, z)) for x in range(-13, 14) for z in range(-13, 14)]
    for place in paving:
        arena.game.blocks.place(place, material)
    wait_for_start(arena, dragon)
    arena.advance(2)
    assert len(paving) - sum(map(arena.game.blocks.is_solid, paving)) == 5 * torn


def test_all_of_these_powers_share_a_boss_and_play_the_same_without_cosmetics():
    others = "gold_explosion gold_shotgun spirit_walk taunt zombie_necronomicon zombie_parents"
    powers = [
        f"{name}.yml" for name in [*(f"ender_dragon_{n}" for n in COOLDOWNS), *others.split()]
    ]
    files = minions("necronomicon_zombie", "zombie_parents_mom")
    content = Content.from_texts(pack(files, entityType="ENDER_DRAGON", powers=powers))

    def play(cosmetics):
        host, ana = Host(content, 3, cosmetics=cosmetics), PlayerInfo("ana")
        host.game.matches.open(DEFAULT_SPAWN.world, practice=True)
        effects = host.step([Joined(ana)])
        dragon = host.game.spawns.boss(content.boss("boss"), DEFAULT_SPAWN)
        for _ in range(80):
            host.game.combat.hit(host.game.world.entity(ana.id), dragon, 1)
            effects += (effect for _ in range(10) for effect in host.step())
        return [effect for effect in effects if not isinstance(effect, Cosmetic)]

    plain = play(cosmetics=False)
    assert plain == play(cosmetics=True)
    assert not [effect for effect in plain if isinstance(effect, ScriptFault)]

"""Targets, the placing of zones, and relative vectors."""

import pytest

from mobwright import BlockSet, Pushed, Sound, Vec
from tests.scripting.elitescript.scripts import HIT, act, script, sphere, spot, target


def mark(to, **keys):
    return act("TAG", to, tags=["marked"], **keys)


def ping(to, **keys):
    return act("PLAY_SOUND", to, sValue="ping", **keys)


def marked(arena):
    everyone = [*arena.game.world.players(), *arena.entities("ZOMBIE")]
    return [each.name for each in everyone if "marked" in each.tags]


def pinged(arena):
    """As offsets from the middle of the arena."""
    ways = (sound.location - arena.at((0, 0, 0)) for sound in arena.effects(Sound))
    return [(way.x, way.y, way.z) for way in ways]


@pytest.mark.parametrize(
    ("to", "names"),
    [
        ("SELF", ["Golem"]),
        ("SELF_SPAWN", ["Golem"]),
        ("DIRECT_TARGET", ["ana"]),
        ("NEARBY_PLAYERS", ["ana", "p0"]),
        (target("NEARBY_PLAYERS", range=5), ["ana"]),
        ("NEARBY_MOBS", ["Minion"]),
        ("NEARBY_ELITES", ["Minion"]),
        ("WORLD_PLAYERS", ["ana", "p0", "p1"]),
        ("ALL_PLAYERS", ["ana", "p0", "p1", "p2"]),
        ("LANDING_LOCATION", []),
        ("INHERIT_SCRIPT_TARGET", []),
        (spot(2), []),
    ],
)
def test_each_target_type_has_its_entities(stage, to, names):
    # The range is half the side of a cube, and it is the box that must reach into it.
    arena, boss, ana, *others = stage(
        {"S": script(mark(to), on=HIT)}, others=[(20.2, 0, 20.2), (20.4, 0, 0), (0, 0, 0)]
    )
    others[-1].move_to(boss.location.in_world("lobby"))
    arena.spawn("minion", at=(3, 0, 0))
    ana.hit(boss, 1)
    assert marked(arena) == names


def test_nearby_mobs_has_plain_mobs_and_nearby_elites_has_not(cast):
    arena, *_ = cast(
        act("SUMMON_ENTITY", spot(3), sValue="COW"), ping("NEARBY_ELITES"), ping("NEARBY_MOBS")
    )
    assert pinged(arena) == [(3, 0, 0)]


def test_the_nearest_to_the_boss_comes_first(cast):
    arena, *_ = cast(ping("NEARBY_PLAYERS"), at=(6, 0, 0), others=[(0, 0, 1)])
    assert pinged(arena) == [(0, 0, 1), (6, 0, 0)]


def test_self_spawn_is_where_the_boss_spawned(cast):
    arena, *_ = cast(act("TELEPORT", FinalTarget=spot(5)), ping("SELF"), ping("SELF_SPAWN"))
    assert pinged(arena) == [(5, 0, 0), (0, 0, 0)]


def test_locations_take_an_offset_and_drop_what_follows_a_colon(cast):
    written = ["same_as_boss,1.5,64,0.5:1675866614880", "same_as_boss,2.5,6.4E1,0.5,90,0"]
    arena, *_ = cast(ping(target("LOCATIONS", locations=written, offset="0,1,0")))
    assert pinged(arena) == [(1, 1, 0), (2, 1, 0)]
    assert arena.effects(Sound)[1].location.yaw == 90


@pytest.mark.parametrize(("world", "placed"), [("crypt_3", ["crypt_3"]), ("plains", [])])
def test_an_unloaded_world_means_only_its_own_instance_copy(stage, world, placed):
    there = act("PLACE_BLOCK", target("LOCATION", location="crypt,5,70,5"))
    arena, _, ana = stage({"S": script(there, on="EliteMobDamagedEvent")})
    arena.game.combat.hurt(arena.spawn("boss", at=ana.player.location.in_world(world)), 1)
    assert [block.location.world for block in arena.effects(BlockSet)] == placed


def test_an_offset_with_a_range_is_drawn_for_each_use(cast):
    arena, *_ = cast(*[ping(target("SELF", offset="-2~2,1,0"))] * 30)
    assert len(set(pinged(arena))) == 30
    assert all(-2 <= x < 3 and (y, z) == (1, 0) for x, y, z in pinged(arena))


def test_a_relative_offset_starts_from_the_place_after_its_offset(cast):
    halfway = {
        "SourceTarget": target("ACTION_TARGET"),
        "DestinationTarget": target("DIRECT_TARGET"),
        "multiplier": 0.5,
    }
    arena, *_ = cast(ping(target("SELF", offset="0,4,0", relativeOffset=halfway)))
    assert pinged(arena) == [(1, 2, 0)]


def test_the_old_form_has_the_targets_keys_beside_it(cast):
    arena, *_ = cast(
        {"action": "PLAY_SOUND", "sValue": "a", "target": "NEARBY_PLAYERS", "offset": "0,3,0"},
        ping("SELF", offset="0,3,0"),
    )
    assert pinged(arena) == [(2, 3, 0), (0, 0, 0)]


@pytest.mark.parametrize(("track", "x"), [(True, 8), (False, 2)])
def test_a_target_that_does_not_track_is_fixed_before_the_wait(cast, track, x):
    arena, _, ana = cast(ping(target("DIRECT_TARGET", track=track), wait=5))
    ana.move_to((8, 0, 0))
    arena.advance(5)
    assert pinged(arena) == [(x, 0, 0)]


@pytest.mark.parametrize(("track", "names"), [(True, ["ana"]), (False, ["p0"])])
def test_a_fixed_zone_holds_whoever_is_there_at_the_run(cast, track, names):
    arena, _, ana, other = cast(
        mark(target("ZONE_FULL", track=track), wait=5),
        zone=sphere(1, target("DIRECT_TARGET")),
        others=[(0, 0, 9)],
    )
    ana.move_to((8, 0, 0))
    other.move_to((2, 0, 0))
    arena.advance(5)
    assert marked(arena) == names


@pytest.mark.parametrize(
    ("to", "keys", "names"),
    [
        ("ZONE_FULL", {}, ["ana", "p0"]),
        (target("ZONE_FULL", coverage=0), {}, ["ana", "p0"]),
        ("ZONE_BORDER", {}, ["p0"]),
        ("ZONE_FULL", {"filter": "ELITE"}, ["Golem"]),
        ("ZONE_FULL", {"filter": "LIVING"}, ["ana", "p0", "Golem"]),
    ],
)
def test_a_zone_holds_those_who_pass_its_filter(cast, to, keys, names):
    arena, *_ = cast(mark(to), zone=sphere(6, borderRadius=4, **keys), others=[(5.5, 0, 0)])
    assert marked(arena) == names


def test_the_default_zone_is_too_low_for_a_standing_player(cast):
    low, high = (cast(mark("ZONE_FULL"), zone=zone)[0] for zone in ({"radius": 5}, {"height": 2}))
    assert (marked(low), marked(high)) == ([], ["ana"])


def test_an_entity_in_two_shapes_counts_once(cast):
    zone = sphere(9, target("NEARBY_PLAYERS"))
    _, _, ana, _ = cast(act("VISUAL_FREEZE", "ZONE_FULL"), zone=zone, others=[(3, 0, 0)])
    assert ana.player.freeze_ticks == 1


def test_zone_points_take_the_offset(cast):
    cell = {"shape": "CUBOID", "x": 1, "y": 2}
    arena, *_ = cast(ping(target("ZONE_FULL", offset="3,0,0")), zone=cell)
    assert pinged(arena) == [(3, 0, 0), (3, 1, 0)]


@pytest.mark.parametrize(("shape", "names"), [("STATIC_RAY", ["ana", "p0"]), ("CONE", ["ana"])])
def test_a_ray_goes_to_each_end_and_a_cone_to_the_first(cast, shape, names):
    zone = {"shape": shape, "radius": 1, "Target2": target("NEARBY_PLAYERS")}
    arena, *_ = cast(mark("ZONE_FULL"), zone=zone, others=[(0, 0, 7)])
    assert marked(arena) == names


def test_an_animation_runs_from_the_start_of_its_action(cast):
    wall = {
        "shape": "TRANSLATING_RAY",
        "animationDuration": 10,
        "pointRadius": 1,
        **{"Target": spot(), "Target2": spot(1)},
        **{"FinalTarget": spot(0, 0, 10), "FinalTarget2": spot(1, 0, 10)},
    }
    arena, *_ = cast(ping("ZONE_FULL", wait=4), ping("ZONE_FULL", wait=15), zone=wall)
    arena.advance(15)
    assert pinged(arena) == [(0, 0, 4), (1, 0, 4), (0, 0, 10), (1, 0, 10)]


@pytest.mark.parametrize(
    ("to", "names"),
    [
        ("INHERIT_SCRIPT_ZONE_FULL", ["ana", "p0"]),
        ("INHERIT_SCRIPT_ZONE_BORDER", ["p0"]),
        ("INHERIT_SCRIPT_TARGET", ["ana"]),
    ],
)
def test_a_called_script_inherits_the_zone_and_the_target(cast, to, names):
    arena, *_ = cast(
        act("RUN_SCRIPT", "DIRECT_TARGET", scripts=["B"]),
        zone=sphere(6, borderRadius=4),
        also={"B": script(mark(to))},
        others=[(5.5, 0, 0)],
    )
    assert marked(arena) == names


def test_an_inherited_target_keeps_the_callers_offset_and_takes_no_other(cast):
    arena, *_ = cast(
        act("RUN_SCRIPT", target("SELF", offset="1,0,0"), scripts=["B"]),
        also={"B": script(ping(target("INHERIT_SCRIPT_TARGET", offset="0,9,0")))},
    )
    assert pinged(arena) == [(1, 0, 0)]


def test_a_target_can_be_handed_on_without_end(cast):
    hand_on = act("VISUAL_FREEZE", "INHERIT_SCRIPT_TARGET", amount=3, wait=1, scripts=["B"])
    arena, _, ana = cast(
        act("RUN_SCRIPT", "DIRECT_TARGET", scripts=["B"]), also={"B": script(hand_on)}
    )
    arena.advance(600)
    # 3 gained and 2 thawed on each tick.
    assert ana.player.freeze_ticks == 600


@pytest.mark.parametrize(
    ("keys", "velocity"),
    [
        ({}, Vec(2, 0, 0)),
        ({"normalize": True, "multiplier": -3, "offset": "0,1,0"}, Vec(-3, 1, 0)),
        ({"SourceTarget": target("ACTION_TARGET")}, Vec(2, 0, 0)),
        ({"SourceTarget": target("NEARBY_MOBS"), "offset": "0,1,0"}, Vec(0, 0, 0)),
    ],
)
def test_a_relative_vector_goes_from_source_to_destination(cast, keys, velocity):
    way = {"SourceTarget": target("SELF"), "DestinationTarget": target("DIRECT_TARGET"), **keys}
    arena, *_ = cast(act("PUSH", "DIRECT_TARGET", RelativeVector=way, vValue="9,9,9"))
    arena.advance()
    assert [push.velocity for push in arena.effects(Pushed)] == [velocity]

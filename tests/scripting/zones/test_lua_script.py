"""`context.script`."""

import pytest

from mobwright import Particles, Pushed, ScriptFault, Vec

RING = "local ring = script:zone{shape = 'SPHERE', radius = 4, borderRadius = 2.5} "
ANA = "local ana = script:target{targetType = 'DIRECT_TARGET'} "
OUTWARD = (
    "local way = {SourceTarget = {targetType = 'ACTION_TARGET'},"
    " DestinationTarget = {targetType = 'DIRECT_TARGET'}, normalize = true, multiplier = 3} "
)


def test_damage_hurts_the_three_inside_and_not_the_fourth(run):
    arena, boss, players = run(RING + "script:damage(ring:full_target(), 99, 0.5)")
    hits = [[hit.amount for hit in arena.damage_to(player)] for player in players.values()]
    half = arena.game.combat.strike(boss, players["dee"].player) / 2
    assert hits == [[pytest.approx(half)]] * 3 + [[]]


def test_anything_but_a_target_handle_is_no_targets(run):
    arena, _, players = run(RING + "script:damage(ring) script:damage(context.player)")
    assert not any(arena.damage_to(player) for player in players.values())


def test_a_target_has_entities_and_locations_with_the_nearest_first(logged):
    assert logged(
        "local near = script:target{TARGETTYPE = 'NEARBY_PLAYERS', range = 3, offset = '0,1,0'}"
        " log(names(near:entities()), #near:locations())"
        " log(near:first_entity().name, near:first_location().y)"
        " local none = script:target{targetType = 'LANDING_LOCATION'}"
        " log(none:first_entity(), none:first_location())"
    ) == ["[ben ana] 2", "ben 65", "nil nil"]


def test_a_handle_keeps_its_spec_and_its_direct_target_and_resolves_anew(run):
    arena, _, players = run(
        "local spec = {targetType = 'DIRECT_TARGET'} local ana = script:target(spec)"
        " spec.targetType = 'SELF'"
        " context.scheduler:run_after(2, function() log(ana:first_location().x) end)"
    )
    players["ana"].move_to((9, 0, 0))
    arena.advance(2)
    assert arena.log == ["9.5"]


def test_a_zone_answers_for_its_whole_and_for_its_border(logged):
    assert logged(
        RING + "log(names(ring:full_entities()), names(ring:border_entities()))"
        " log(names(ring:border_target(0):entities()), #ring:full_target(0):locations())"
        " log(ring:contains(at(2)), ring:contains(at(2), 'border'))"
        " local ball = script:zone{shape = 'SPHERE', radius = 2, filter = 'ELITE'}"
        " log(#ball:full_locations(), #ball:border_locations(), names(ball:full_entities()))"
    ) == ["[ben ana cy] [cy]", "[cy] 0", "true false", "27 26 [Golem Minion]"]


def test_a_still_zone_follows_the_boss_whatever_track_says(logged):
    assert logged(
        "local z = script:zone{shape = 'SPHERE', radius = 0.1, target = {track = false}}"
        " boss:teleport_to_location(at(6)) log(names(z:full_entities()))"
    ) == ["[dee]"]


def test_an_animated_zone_starts_moving_when_it_is_made(run):
    arena, *_ = run(
        "local z = script:zone{shape = 'ROTATING_RAY', yawRotation = 180, animationDuration = 4,"
        " Target2 = {offset = '4,0,0'}}"
        " context.scheduler:run_after(4, function() log(z:full_locations()[5].x) end)"
    )
    arena.advance(4)
    assert arena.log == ["-3.5"]


def test_a_watch_can_be_cancelled(run):
    arena, _, players = run(
        RING
        + "local id = ring:watch({on_enter = teller('in'), on_leave = teller('out')}, 'border')"
        " context.scheduler:run_after(4, function() context.scheduler:cancel_task(id) end)"
    )
    for place in ((9, 0, 0), (3.5, 0, 0)):
        arena.advance(2)
        players["cy"].move_to(place)
    arena.advance(2)
    assert arena.log == ["in cy", "out cy"]


def test_a_relative_vector_starts_from_the_boss_or_a_given_place_or_a_zone(logged):
    assert logged(
        OUTWARD + "log(script:relative_vector(way):resolve().x)"
        " log(script:relative_vector(way, at(5)):resolve().x)"
        " way.DestinationTarget = {targetType = 'ZONE_FULL'}"
        " local cell = script:zone{shape = 'CUBOID', x = 1, y = 1, Target = {offset = '0,9,0'}}"
        " log(script:relative_vector(way, nil, cell):resolve().y)"
    ) == ["3", "-3", "3"]


@pytest.mark.parametrize(
    ("vector", "velocity"),
    [
        ("script:relative_vector(way)", Vec(3, 0, 0)),
        ("script:relative_vector(way, context.player)", Vec(0, 0, 0)),
        ("{0, 1, 2}", Vec(0, 1, 2)),
        ("{x = 0 / 0, y = 1}", Vec(0, 0, 0)),
        ("nil", Vec(0, 0, 0)),
    ],
)
def test_a_push_comes_a_tick_later_and_is_never_nan(run, vector, velocity):
    arena, *_ = run(ANA + OUTWARD + f"script:push(ana, {vector})")
    assert not arena.effects(Pushed)
    arena.advance()
    assert [push.velocity for push in arena.effects(Pushed)] == [velocity]


def test_a_push_can_add_to_the_velocity(run):
    arena, *_ = run(ANA + "script:push(ana, {1, 0, 0}) script:push(ana, {0, 1, 0}, true)")
    arena.advance()
    assert arena.effects(Pushed)[-1].velocity == Vec(1, 1, 0)


def test_set_facing_turns_each_target(run):
    _, boss, _ = run("script:set_facing(script:target{}, {x = -1})")
    assert boss.yaw == 90


def test_particles_are_a_name_a_section_or_a_list(run):
    arena, *_ = run(
        ANA + "script:spawn_particles(ana, 'CRIT')"
        " script:spawn_particles(ana, {particle = 'ASH', amount = 3})"
        " local cell = script:zone{shape = 'CUBOID', x = 1, y = 1}:full_target()"
        " script:spawn_particles(cell, {{particle = 'SMOKE'}, 'FLAME'})"
    )
    assert [(p.particle, p.count, p.locations[0].x) for p in arena.effects(Particles)] == [
        ("CRIT", 1, 2.5),
        ("ASH", 3, 2.5),
        ("SMOKE", 1, 1.0),
        ("FLAME", 1, 1.0),
    ]


def test_a_mistake_in_a_spec_is_logged_once_with_the_nearest_spelling(logged):
    (line,) = logged("for _ = 1, 3 do script:zone{radus = 4} end")
    assert line.endswith("did you mean 'radius'?")


def test_particles_in_a_huge_zone_are_refused_by_name(run):
    arena, *_ = run(
        "script:spawn_particles(script:zone{shape = 'DOME', radius = 1e4}:full_target(), 'ASH')",
        allow_script_faults=True,
    )
    assert ["2,000,000 cells" in fault.reason for fault in arena.effects(ScriptFault)] == [True]

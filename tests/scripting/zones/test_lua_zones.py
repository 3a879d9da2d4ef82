"""`context.zones`, and the boss methods that take a zone."""

import pytest

from mobwright import Particles, ScriptFault, Vec

BALL = "{kind = 'sphere', radius = 4, borderRadius = 2.5}"
BOX = "{kind = 'cuboid', x = 10, y = 10}"


def test_an_area_power_hurts_the_three_inside_and_not_the_fourth(run):
    arena, _, players = run(
        f"for _, p in ipairs(boss:get_nearby_players_in_zone({BALL})) do p:deal_damage(1) end"
    )
    assert [len(arena.damage_to(player)) for player in players.values()] == [1, 1, 1, 0]


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ("nil", "[ana ben cy Minion]"),
        ("{filter = 'PLAYERS'}", "[ana ben cy]"),
        ("{filter = 'elite'}", "[Minion]"),
        ("{filter = 'mobs'}", "[Minion]"),
        ("{mode = 'border'}", "[cy]"),
    ],
)
def test_entities_in_a_zone_never_include_the_boss(logged, options, names):
    assert logged(f"log(names(zones:get_entities_in_zone({BALL}, {options})))") == [names]


def test_locations_are_the_samples_thinned_by_coverage(logged):
    full, border, thinned = logged(
        "local ball = em.zone.create_sphere_zone(2)"
        " log(#zones:get_locations_in_zone(ball))"
        " log(#zones:get_locations_in_zone(ball, {mode = 'border'}))"
        f" log(#zones:get_locations_in_zone({BOX}, {{coverage = 0.5}}))"
    )
    assert (full, border) == ("27", "26")
    assert 440 < int(thinned) < 560


def test_zone_contains_is_the_point_test(logged):
    assert logged(
        f"log(zones:zone_contains({BALL}, at(2)), zones:zone_contains({BALL}, at(2), 'border'),"
        " zones:zone_contains(em.zone.create_dome_zone(1):set_center(at(9)), at(9.5)))"
    ) == ["true false true"]


def test_a_zone_with_no_destination_follows_the_facing_for_its_length(logged):
    # The boss faces south.
    assert logged(
        "local ray = {type = 'static_ray', length = 6, thickness = 2}"
        " local points = zones:get_locations_in_zone(ray) log(#points, points[#points].z)"
    ) == ["4 6.5"]


def test_an_unknown_kind_gives_empty_results(logged):
    assert logged(
        "local z = {kind = 'blob'} log(#zones:get_entities_in_zone(z),"
        " #zones:get_locations_in_zone(z), zones:zone_contains(z, at()))"
    )[-1:] == ["0 0 false"]


def test_a_watched_zone_stays_put_and_tells_of_enters_before_leaves(run):
    arena, boss, players = run(
        "zones:watch_zone({kind = 'sphere', radius = 1},"
        " {on_enter = teller('in'), on_leave = teller('out')})"
    )
    assert arena.log == []
    arena.advance(2)
    arena.game.bodies.teleport(boss, arena.at((-3.5, 0, 0)))
    players["ben"].move_to((0, 0, 9))
    players["dee"].move_to((1, 0, 0))
    arena.advance(2)
    assert arena.log == ["in ben", "in dee", "out ben"]


def test_a_ray_moves_while_it_is_watched(run):
    arena, *_ = run(
        "zones:watch_zone({kind = 'rotating_ray', origin = at(0, 1), destination = at(0, 1, 5),"
        " yawRotation = -90, animation_duration = 10}, {on_enter = teller('in')})"
    )
    arena.advance(5)
    assert arena.log == ["in ben"]
    arena.advance(5)
    assert arena.log == ["in ben", "in cy"]


@pytest.mark.parametrize(
    ("where", "x"),
    [("nil", 0.5), ("at(4)", 4.5), ("{kind = 'cuboid', x = 1, y = 1, origin = at(7)}", 7.5)],
)
def test_a_reinforcement_comes_to_a_place_or_a_zone_and_leaves_in_time(run, where, x):
    arena, boss, _ = run(f"log(boss:summon_reinforcement('minion.yml', {where}, 5).name)")
    (minion,) = arena.game.world.summons_of(boss)
    arena.advance(5)
    assert (arena.log, minion.x, minion.present) == (["Minion"], x, False)


def test_particles_fill_a_zone_or_its_border_in_one_effect_with_at_least_one(run):
    arena, *_ = run(
        "local ball = em.zone.create_sphere_zone(2)"
        " boss:spawn_particles_in_zone(ball, 'FLAME', 2, 0, 1, 0, 0.5)"
        " boss:spawn_particles_in_zone_border(ball, 'SMOKE')"
        " boss:spawn_particles_in_zone({kind = 'cuboid', x = 1, y = 1}, 'ASH', 1, 0, 0, 0, 0, 0)"
    )
    shown = arena.effects(Particles)
    assert [(p.particle, len(p.locations)) for p in shown] == [
        ("FLAME", 27),
        ("SMOKE", 26),
        ("ASH", 1),
    ]
    assert (shown[0].count, shown[0].spread, shown[0].speed) == (2, Vec(0, 1, 0), 0.5)


@pytest.mark.parametrize(
    ("method", "sign"),
    [("get_particles_from_self_toward_zone", 1), ("get_particles_toward_self", -1)],
)
def test_a_fifth_of_a_zones_points_fly_from_or_at_the_boss(run, method, sign):
    arena, boss, _ = run(f"boss:spawn_particles_with_vector(boss:{method}({BOX}, 'FLAME'))")
    (shown,) = arena.effects(Particles)
    assert (shown.count, shown.speed) == (0, 0.1)
    assert 160 < len(shown.locations) < 240
    assert shown.directions == tuple((at - boss.location).unit() * sign for at in shown.locations)


@pytest.mark.parametrize(
    "fill", ["zones:get_locations_in_zone(z)", "boss:spawn_particles_in_zone(z, 'FLAME')"]
)
def test_a_huge_zone_holds_entities_but_is_not_filled(run, fill):
    arena, *_ = run(
        f"local z = em.zone.create_sphere_zone(10000) {fill} {fill}"
        " log(#zones:get_entities_in_zone(z))",
        allow_script_faults=True,
    )
    (fault,) = arena.effects(ScriptFault)
    assert "2,000,000 cells for one zone" in fault.reason
    assert (fault.line, arena.log) == (2, ["5"])


def test_a_size_that_is_not_finite_is_an_ordinary_error(logged):
    probe = "log((pcall(zones.get_entities_in_zone, {kind = 'sphere', radius = 0 / 0})))"
    assert logged(probe) == ["false"]

"""Arguments, `em`, vectors, cooldowns, tasks, settings and the log."""

import pytest

from mobwright import Location, Log, Particles, Teleported

BETWEEN = "context.vectors.get_vector_between_locations"


@pytest.mark.parametrize(
    ("values", "told"),
    [
        ("em.create_vector(1, '2', 3), em:create_vector(4, 5, 6)", "1,2,3 4,5,6"),
        (
            "em.create_location(1, 2, 3):add(1, 1), em.create_location(1, 2, 3).add(1)",
            "2,3,3 2,2,3",
        ),
        (
            "em.create_location(1, 2, 3, 'w', 90).yaw, em.create_location(1, 2, 3, 4).world",
            "90 nil",
        ),
        ("at(0, 0, 0).direction, player:get_location().direction", "nil -1,0,0"),
        (f"{BETWEEN}(boss, player), {BETWEEN}(nil, {{ x = 1 }})", "2,0,0 0.5,-64,-0.5"),
        (
            f"{BETWEEN}(boss, player, {{ normalize = true, multiplier = 3, offset = {{ 0, 1 }} }})",
            "3,1,0",
        ),
        (f"{BETWEEN}(boss, {{ world = 'nowhere' }})", "0,0,0"),
        ("context.vectors.normalize_vector({ 3, 0, 4 })", "0.6,0,0.8"),
        ("context.vectors:normalize_vector({})", "0,0,0"),
        ("context.vectors.normalize_vector(player:get_location())", "-1,0,0"),
        ("context.vectors.rotate_vector({ 0, 1, 0 }, 90)", "0,0,1"),
        ("context.vectors.rotate_vector({ 0, 1, 0 }, 90, 90)", "1,0,0"),
        ("context.mind_action, context.nothing, boss.nothing", "nil nil nil"),
        ("context.settings.warning_visual_effects_enabled()", "true"),
    ],
)
def test_values(ask, values, told):
    assert ask(values) == told


@pytest.mark.parametrize(
    ("made", "fields", "told"),
    [
        ("sphere_zone(3)", "radius", "sphere 3"),
        ("dome_zone('3')", "radius", "dome 3"),
        ("cylinder_zone(3, 4)", "radius height", "cylinder 3 4"),
        ("cuboid_zone(3, 4, 5)", "x y z", "cuboid 3 4 5"),
        ("cone_zone(9, 2)", "length radius", "cone 9 2"),
        ("static_ray_zone(9, 2)", "length thickness", "static_ray 9 2"),
        *(
            (f"{kind}_zone(9, 2, 40)", "length point_radius animation_duration", f"{kind} 9 2 40")
            for kind in ("rotating_ray", "translating_ray")
        ),
    ],
)
def test_a_zone_constructor_fills_in_its_sizes(ask, made, fields, told):
    values = ", ".join(f"zone.{field}" for field in ["kind", *fields.split()])
    assert ask(values, f"local zone = em.zone.create_{made}") == told


def test_the_setters_of_a_zone_chain_with_a_dot_or_a_colon(ask):
    first = """local ball = em.zone:create_sphere_zone(1).set_center(at(1, 0, 0))
        local cone = em.zone.create_cone_zone(1, 1):set_origin(at(2, 0, 0))
        cone = cone.set_destination(at(3, 0, 0))"""
    told = ask("ball.origin, cone.origin, cone.destination", first)
    assert told == "1.5,64,0.5 2.5,64,0.5 3.5,64,0.5"


CLAIMS = """local l = em.location
    local function claims(p) return l.is_in_dungeon(p), l:is_protected(p), l.owners(p),
      l.owned_by(p, "EliteMobs"), l.kinds_at(p), l.has_kind(p, "dungeon") end"""


@pytest.mark.parametrize("place", ["boss", "nil", "{ world = 'nowhere' }"])
def test_nobody_claims_an_ordinary_or_unusable_place(ask, place):
    assert ask(f"claims({place})", CLAIMS) == "false false [] false [] false"


def test_a_dungeon_run_claims_and_protects_its_world(stage):
    place = "{ world = 'run' }"
    scene = stage(f"{CLAIMS} tell(world:location_is_protected({place}), claims({place}))")
    scene.arena.game.matches.open("run", managed=True)
    assert scene.run().told == ["true true true [elitemobs] true [dungeon] true"]


def test_a_package_may_leave_its_world_unprotected(ask):
    files = {"content_packages/hub.yml": "contentType: HUB\nworldName: world\nprotect: false"}
    assert ask("claims(boss)", CLAIMS, files=files) == "true false [elitemobs] true [dungeon] true"


def test_the_operator_can_turn_warnings_off(ask):
    files = {"MobCombatSettings.yml": "doPowerBuildupVisualEffects: false"}
    assert ask("context.settings:warning_visual_effects_enabled()", files=files) == "false"


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        ("boss:set_gravity(1)", "#1 'gravity' to 'set_gravity' (boolean expected, got number)"),
        ("boss:deal_damage(0/0)", "a finite number expected, got NaN"),
        ("boss:set_velocity_vector({ x = 1/0 })", "a finite number expected, got inf"),
        ("boss:set_equipment('head', 'stone', { enchantments = { {} } })", "type: string expected"),
        ("boss:summon_projectile('arrow', boss, player, 1, { yield = {} })", "(yield: number"),
        ("context.scheduler:cancel_task(nil)", "number expected, got nil"),
        ("world:set_world_time(boss)", "number expected, got nil"),
        ("em.zone.create_sphere_zone()", "#1 to 'create_sphere_zone' (number expected, got nil)"),
    ],
)
def test_a_bad_argument_is_an_error_that_pcall_catches(ask, call, complaint):
    told = ask(f"pcall(function() {call} end)")
    assert told.startswith("false powers/probe.lua:")
    assert complaint in told


def test_a_wrapper_as_a_location_is_where_it_stood_when_it_was_made(play):
    scene = play("player:teleport_to_location(at(9, 0, 0)) boss:teleport_to_location(player)")
    assert scene.boss.x == 2.5


def test_a_location_in_an_unknown_world_makes_the_call_do_nothing(play):
    scene = play("""local nowhere = { world = 'nowhere' }
        boss:teleport_to_location(nowhere)
        tell(context.entities:get_entities_in_box(nowhere, 1, 1, 1))""")
    assert (scene.told, scene.arena.effects(Teleported)) == (["[]"], [])


def test_the_missing_parts_of_a_location_are_zero(play):
    scene = play("boss:teleport_to_location({ y = '70', yaw = 90 })")
    assert scene.boss.location == Location("world", 0, 70, 0, 90, 0)


def test_an_unknown_name_warns_once_and_does_nothing(play):
    scene = play("for _ = 1, 2 do player:apply_potion_effect('SLOWNES', 20) end")
    (warning,) = scene.told
    assert "'SLOWNES' is no potion effect" in warning
    assert "SLOWNESS" in warning


def test_the_log_takes_strings_and_numbers(play):
    scene = play("local log = context.log log.info('a') log:warn(2) log.debug('c') log.info({})")
    assert scene.arena.effects(Log) == [Log("a"), Log("2", "warning"), Log("c")]


def test_local_cooldowns_run_down_by_key(play):
    lines = """local c = context.cooldowns
        tell(c:check_local("a", 10), c:check_local("a", 99), c:local_ready("a"), c:local_ready())
        c:set_local(5.9)
        tell(c:local_remaining(), c:check_local(nil, 9))
        c:set_local(0)
        after(9, function() tell(c:local_remaining("a"), c:local_ready()) end)
        after(10, function() tell(c:local_ready("a")) end)"""
    assert play(lines, 10).told == ["true false false true", "5 false", "1 true", "true"]


def test_the_global_cooldown_is_never_shortened(play):
    lines = """local c = context.cooldowns
        tell(c:global_ready()) c:set_global(10) c:set_global(2) c:set_global(0)
        for _, ticks in ipairs({ 9, 10 }) do after(ticks, function() tell(c.global_ready()) end) end
        """
    assert play(lines, 10).told == ["true", "false", "true"]


@pytest.mark.parametrize(
    ("start", "ticks"),
    [
        ("s:run_after(0, f)", [1]),
        ("s:run_later(3, f)", [3]),
        ("s:run_every(3, f)", [1, 4, 7]),
        ("s:run_repeating(2, 3, f)", [2, 5, 8]),
        ("s:cancel_task(s:run_after(1, f)) s:cancel_task(99)", []),
        ("local id id = s:run_every(1, function() f() s:cancel(id) end)", [1]),
    ],
)
def test_tasks_run_on_their_ticks(play, start, ticks):
    scene = play(f"local s, f = context.scheduler, function() tell(1) end {start}", 8)
    assert [tick - 1 for tick, _ in scene.arena.timeline(Log)] == ticks


def test_a_task_gets_a_fresh_context_and_the_hooks_own_stays_whole(play):
    lines = """after(1, function(fresh)
        tell(fresh.player, fresh.event, fresh.state.ran,
          context.player, context.event.damage_amount)
        end)"""
    assert play(lines, 1).told == ["nil nil true PLAYER 1"]


def test_a_table_of_thousands_of_values_arrives_whole(play):
    scene = play(
        """local sparks = {}
        for x = 1, 300 do sparks[x] = { location = at(x, 0, 0), particle = "FLAME" } end
        boss:spawn_particles_with_vector(sparks)"""
    )
    (shown,) = scene.arena.effects(Particles)
    assert [at.x for at in shown.locations] == [x + 0.5 for x in range(1, 301)]

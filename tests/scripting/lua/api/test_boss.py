"""`context.boss`, its projectiles, and the queries around it."""

import pytest

from mobwright import (
    Appearance,
    BlockSet,
    Died,
    GameMode,
    GameModeChanged,
    Log,
    Removed,
    Spawned,
    Vec,
)
from tests.packs import lua_pack, power
from tests.scripting.lua.api.conftest import MINION

CROWD = """local e = context.entities
    world:spawn_entity_at_location('pig', at(0, 0, 3))
    world:spawn_boss_at_location('minion', at(3, 0, 3))
    world:spawn_entity_at_location('arrow', at(0, 1, 1))"""


def shoot(entity_type, options="", speed=1):
    """Southward from 5 blocks above the boss."""
    return f"""local shot = boss:summon_projectile(
        '{entity_type}', at(0, 5, 0), at(0, 5, 9), {speed}, {{ {options} }})"""


@pytest.mark.parametrize(
    ("values", "told"),
    [
        ("boss.level, boss.exists, boss.is_in_combat, boss.health", "25 true true 70"),
        ("boss.uuid == context.event.entity.uuid", "false"),
        ("boss:get_nearby_players(2), boss:get_nearby_players(1.9)", "[PLAYER] []"),
        ("boss:get_ender_dragon_phase(), boss:has_mount(), boss:get_mount()", "nil false nil"),
        (
            "context.players.current_target(), context.players:all_players_in_world()",
            "PLAYER [PLAYER]",
        ),
        ("context.players.nearby_players(2), context.players.nearby_players(1)", "[PLAYER] []"),
        (
            "e.get_nearby_entities(3), e:get_nearby_entities(1e300)",
            "[PLAYER,PIG] [PLAYER,PIG,HUSK]",
        ),
        (
            "e.get_nearby_entities(9, 'Players'), e.get_nearby_entities(9, 'elite')",
            "[PLAYER] [HUSK]",
        ),
        (
            "e.get_nearby_entities(9, 'MOBS'), e.get_nearby_entities(2, 'odd')",
            "[PIG,HUSK] [PLAYER]",
        ),
        ("e.get_nearby_entities(3, 'all')", "[PLAYER,PIG,HUSK,ARROW]"),
        ("e.get_entities_in_box(at(0, -1, 0), 2, 1, 3)", "[PLAYER,PIG]"),
        ("e.get_entities_in_box(at(0, 1, 0), 9, 0.9, 9)", "[]"),
        ("e.get_entities_in_box(boss, 9, 9, 9, 'mob')", "[PIG,HUSK]"),
        ("e.get_all_entities(), e.get_all_entities('elites')", "[PLAYER,PIG,HUSK] [HUSK]"),
        ("e.get_direct_target_entity()", "PLAYER"),
    ],
)
def test_queries(ask, values, told):
    assert ask(values, CROWD) == told


def test_spectators_are_found_too(stage):
    scene = stage("tell(context.entities.get_nearby_entities(9, 'players')[2].game_mode)")
    ben = scene.arena.join("ben")
    scene.arena.send(GameModeChanged(ben.id, GameMode.SPECTATOR))
    assert scene.run().told == ["SPECTATOR"]


def test_the_spawn_location_stays_behind(ask):
    first = "boss:teleport_to_location(at(9, 0, 0))"
    assert ask("context.entities.get_boss_spawn_location()", first) == "0.5,64,0.5"


def test_outside_an_event_the_target_is_the_mobs_own(play):
    lines = """after(1, function(c) tell(c.boss:get_target_player(), c.players.current_target(),
        c.entities.get_direct_target_entity()) end)"""
    assert play(lines, 1, ai=True).told == ["PLAYER PLAYER nil"]


def test_the_direct_target_of_a_hit_on_a_reinforcement_is_that_one(make_arena):
    source = power(
        on_spawn="context.world:spawn_reinforcement_at_location('minion')",
        on_reinforcement_damaged_by_player="print(context.entities.get_direct_target_entity().name)",
    )
    arena = make_arena(lua_pack(source, MINION))
    arena.spawn("boss")
    (minion,) = arena.entities("HUSK")
    arena.join("ana").hit(minion, 1)
    assert arena.log == [minion.name]


def test_damagers_are_counted_once_their_hit_has_landed(play):
    lines = "after(1, function() tell(boss.damager_count, boss:get_damager_count()) end)"
    assert play(lines, 1).told == ["0 1"]


def test_nearby_elites_are_the_nearest_thirty_two(ask):
    first = """for z = 40, 1, -1 do world:spawn_boss_at_location('minion', at(0, 0, z)) end
        local near = boss:get_nearby_elites(64)"""
    told = ask("#near, near[1]:get_location().z, near[32]:get_location().z, near[1].level", first)
    assert told == "32 1.5 32.5 nil"


@pytest.mark.parametrize("radius", [0, 64.5])
def test_the_search_for_elites_has_a_range(ask, radius):
    assert ask(f"(pcall(boss.get_nearby_elites, {radius}))") == "false"


def test_a_dragon_takes_only_known_phases(ask):
    first = "boss:set_ender_dragon_phase('hover') boss:set_ender_dragon_phase('NAPPING')"
    assert ask("boss:get_ender_dragon_phase()", first, entityType="ENDER_DRAGON") == "HOVER"


def test_the_mount_of_the_file_is_still_its_mount_when_it_gets_off(ask):
    values = "boss:dismount(), boss:has_mount(), boss:get_mount(), boss:get_mount().is_mount"
    assert ask(values, mountedEntity="HORSE") == "true true HORSE true"


def test_a_boss_can_be_given_a_mount(play):
    lines = """tell(boss:set_mount(world:spawn_entity_at_location('pig')), boss:get_mount())
        tell(boss:clear_mount(), boss:clear_mount(), boss:has_mount())"""
    assert play(lines).told == ["true PIG", "true false false"]


@pytest.mark.parametrize("method", ["despawn", "remove", "remove_elite"])
def test_a_boss_that_leaves_does_not_die(play, method):
    scene = play(f"boss:{method}()", 1)
    assert scene.arena.effects(Removed) == [Removed(scene.boss.id)]
    assert scene.arena.effects(Died) == []


@pytest.mark.parametrize("order", ["patrol_pause", "patrol_resume", "hold", "walk_to", "teleport"])
def test_a_patrol_order_is_counted_and_not_taken(play, order):
    scene = play(f"tell(boss:{order}(1, 0, 1))")
    assert (scene.told, scene.unsupported) == (["false"], [f"lua.{order}"])


def test_without_a_body_the_boss_answers_and_changes_nothing(make_arena):
    source = power(
        on_death="""context.scheduler:run_after(5, function(c)
            c.boss:teleport_to_location({ x = 9 }) c.boss:add_tag('a') c.boss:restore_health(5)
            c.boss:place_temporary_block('STONE') c.boss:set_scale(2) c.boss:despawn()
            c.players.all_players_in_world()[1]:deal_custom_damage(5)
            print(c.boss.exists, c.boss:is_alive(), c.boss:get_location().x, c.boss:get_health(),
              c.boss:has_tag('a'), c.boss:summon_projectile('ARROW', c.boss, c.boss))
            end)"""
    )
    arena = make_arena(lua_pack(source))
    ana = arena.join("ana")
    ana.hit(arena.spawn("boss"))
    arena.advance(5)
    assert arena.log == ["false\tfalse\t0.5\t0\tfalse\tnil"]
    assert arena.damage_to(ana) == arena.effects(BlockSet) == []


@pytest.mark.parametrize(
    ("entity_type", "options", "told"),
    [
        ("arrow", "", "0.5,65.74,0.5 0,0,2"),
        ("arrow", "spawn_at_origin = true, direction_only = true", "0.5,69,0.5 0,0,2"),
        ("fireball", "direction_only = true", "0.5,65.74,0.5 0,0,2"),
        ("fireball", "spawn_at_origin = true, direction_only = true", "0.5,69,0.5 0,0,0"),
        ("primed_tnt", "", "0.5,69,0.5 0,0,2"),
        ("chicken", "", "0.5,69,0.5 0,0,2"),
    ],
)
def test_where_a_shot_starts_and_how_fast(ask, entity_type, options, told):
    first = shoot(entity_type, options, speed=2)
    assert ask("shot:get_location(), shot:get_velocity()", first) == told


def test_a_shot_has_the_wrapper_of_a_thing(ask):
    values = "shot.name, shot.is_alive, shot.is_elite, shot.is_mount, type(shot.is_valid)"
    assert ask(values, shoot("ARROW")) == "Arrow nil false false function"


@pytest.mark.parametrize(
    ("steering", "velocity"),
    [("", Vec(0, 0, 0.095)), ("shot:set_direction_vector({ 0, 5, 0 })", Vec(0, 0.095, 0))],
)
def test_a_fireball_gains_speed_along_its_heading(play, steering, velocity):
    lines = shoot("FIREBALL", "spawn_at_origin = true, direction_only = true") + steering
    assert play(lines, 1).arena.entities("FIREBALL")[0].velocity == velocity


@pytest.mark.parametrize(
    ("options", "then", "hurt"),
    [("", "", False), ("yield = 4", "", True), ("", "shot:set_yield(1e300)", True)],
)
def test_the_yield_is_the_reach_of_the_explosion(play, options, then, hurt):
    lines = f"""local pig = world:spawn_entity_at_location('pig', at(0, 0, 25))
        local shot = boss:summon_projectile('FIREBALL', at(0, 1, 20), at(0, 0, 20), 2,
          {{ spawn_at_origin = true, {options} }})
        {then} after(3, function() tell(pig:get_health() < 10) end)"""
    assert play(lines, 3).told == [str(hurt).lower()]


def test_the_flags_of_a_shot_reach_it_and_the_driver(play):
    options = """gravity = false, invulnerable = true, glowing = true, incendiary = false,
        persistent = false, custom_damage = 2, detonation_power = 'x.yml', effect = 'hurt'"""
    arena = play(shoot("ARROW", options), 3).arena
    (arrow,), (spawned,) = arena.entities("ARROW"), arena.effects(Spawned)
    assert (arrow.vy, arrow.invulnerable) == (0, True)
    flags = {"glowing": True, "incendiary": False, "persistent": False}
    assert spawned.looks == {**flags, "custom_damage": 2, "detonation_power": "x.yml"}
    assert Appearance(arrow.id, {"effect": "HURT"}) in arena.effects(Appearance)


@pytest.mark.parametrize(
    ("options", "then", "stays"),
    [
        ("duration = 3", "", False),
        ("duration = 4", "", True),
        ("", "boss:despawn()", False),
        ("track = false", "boss:despawn()", True),
        ("", "shot:unregister('EFFECT_TIMEOUT')", False),
        ("track = false", "shot:unregister()", True),
        ("track = false", "shot:remove()", False),
        ("", "shot:detonate()", True),
    ],
)
def test_what_ends_a_shot(play, options, then, stays):
    assert bool(play(shoot("ARROW", options) + then, 3).arena.entities("ARROW")) is stays


def test_a_duration_does_not_stretch_a_fuse(play):
    arena = play(shoot("TNT", "duration = 500"), 80).arena
    assert arena.entities("TNT") == []


@pytest.mark.parametrize(
    ("options", "tick", "told"),
    [
        # From rest, 1.74 blocks take a snowball 11 ticks; the next tick's look sees that.
        ("", 12, "64 false true"),
        ("gravity = false, max_ticks = 5", 5, "65.74 true false"),
        ("gravity = false, duration = 3", 3, "65.74 false false"),
    ],
)
def test_on_land_runs_once(play, options, tick, told):
    on_land = "on_land = function(at, it) tell(at.y, it:is_valid(), it:is_on_ground()) end"
    scene = play(shoot("SNOWBALL", f"{on_land}, {options}", speed=0), 20)
    assert scene.arena.timeline(Log) == [(1 + tick, Log(told))]


def test_negative_damage_does_not_fill_a_shield_wall(ask):
    absorb = "boss:shield_wall_absorb_damage(player, %s)"
    first = f"boss:initialize_shield_wall() {absorb % -1e308} {absorb % -1e308}"
    assert ask(f"{absorb % 25}, {absorb % 1}", first) == "true false"


@pytest.mark.parametrize("keep", ["boss:add_tag(%s)", "context.cooldowns:set_local(9, %s)"])
def test_a_tag_or_a_key_may_have_256_characters(play, keep):
    scene = play(" ".join(keep % repr(name) for name in ("x" * 256, "y" * 257)), faults=True)
    assert [*scene.boss.tags, *scene.boss.cooldowns] == ["x" * 256]

"""`context.world`: its blocks, its sky and what it spawns."""

import pytest

from mobwright import (
    BlockSet,
    Cause,
    CommandIssued,
    Location,
    Log,
    ScriptFault,
    Spawned,
    StatusApplied,
    TimeOfDaySet,
    Vec,
    WeatherSet,
)

BUILD = """world:set_block_at_location(at(0, 0, 5), 'obsidian')
    world:set_block_at_location(at(0, 0, 3), 'water')
    world:set_block_at_location({ x = -1, y = 70, z = -1 }, 'ice')"""


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ("name", "world"),
        ("get_block_type_at_location(at(0, 0, 5))", "OBSIDIAN"),
        ("get_block_at_location({ x = -0.5, y = 70, z = -0.5 })", "ice"),
        ("get_block_type_at_location({ world = 'elsewhere' })", "AIR"),
        ("get_block_at_location({ world = 'elsewhere' })", "air"),
        ("is_air_at_location({ world = 'elsewhere' })", "true"),
        ("get_highest_block_y_at_location({ world = 'elsewhere' })", "0"),
        ("get_block_at(-0.5, 70, -0.5)", "air"),
        ("get_block_at(-1.5, 70, -1.5)", "ice"),
        ("get_highest_block_y_at_location(boss)", "63"),
        ("get_highest_block_y(0, 5)", "64"),
        ("get_blast_resistance_at_location(at(0, 0, 5))", "1200"),
        ("is_air_at_location()", "true"),
        ("is_air_at_location(at(0, 0, 3))", "false"),
        ("is_passable_at_location(at(0, 0, 3))", "true"),
        ("is_passthrough_at_location(at(0, 0, 5))", "false"),
        ("block_is_passable(0, 64, 3)", "true"),
        ("block_is_passable(0, 64, 5)", "false"),
        ("block_is_passable(0, 320, 0)", "nil"),
        ("is_on_floor_at_location(at(0, 1, 5))", "true"),
        ("is_on_floor_at_location(at(0, 0, 5))", "false"),
        ("is_on_floor_at_location(at(0, 1, 0))", "false"),
        ("is_standing_on_material(at(0, 1, 5), 'Obsidian')", "true"),
        ("is_standing_on_material(boss, 'nonsense')", "false"),
        ("set_block_at(0, 70, 0, 'diamond_sword')", "false"),
        ("place_temporary_block(0, 70, 0, 'nonsense')", "false"),
        ("spawn_boss_at_location('nobody.yml')", "nil"),
        ("spawn_entity_at_location('nonsense')", "nil"),
        ("spawn_falling_block_at_location(boss, 'nonsense')", "nil"),
    ],
)
def test_queries(ask, query, told):
    assert ask(f"world.{query}", BUILD) == told


@pytest.mark.parametrize(
    ("call", "changes"),
    [
        ("set_block_at_location(at(0, 2, 5), 'ICE')", [(0, "ICE")]),
        ("set_block_at_location(at(0, -1, 5), 'ICE', true)", []),
        ("set_block_at(0, 66, 5, 'ice')", [(1, "ICE")]),
        ("place_temporary_block_at_location(at(0, 2, 5), 'ICE', 3)", [(0, "ICE"), (3, "AIR")]),
        ("place_temporary_block_at_location(at(0, -1, 5), 'ICE', 3, true)", []),
        ("place_temporary_block(0, 63, 5, 'ice', 3)", [(0, "ICE"), (3, "STONE")]),
        ("place_temporary_block(0, 63, 5, 'ice', 3, true)", []),
    ],
)
def test_placing_blocks(play, call, changes):
    placed = play(f"world:{call}", 5).arena.timeline(BlockSet)
    assert [(tick - 1, block.material) for tick, block in placed] == changes


BLAST = f"""{BUILD} world:place_temporary_block_at_location(at(0, 0, 4), 'ice', 9)
    world:generate_fake_explosion({{ at(0, 0, 3), at(0, 0, 4), at(0, 0, 5) }}, player)
    local block = world.get_block_at
    tell(block(0, 64, 3), block(0, 64, 4), block(0, 64, 5))"""


def test_a_fake_explosion_clears_lasting_blocks_for_a_while(play):
    scene = play(BLAST, 2400)
    assert (scene.told, scene.arena.damage_to(scene.ana)) == (["water ice air"], [])
    assert scene.arena.game.blocks.material(Location("world", 0, 64, 5)) == "OBSIDIAN"


def test_a_fake_explosion_needs_regeneration(play):
    assert play(BLAST, files={"config.yml": "doExplosionRegen: false"}).told == [
        "water ice obsidian"
    ]


@pytest.mark.parametrize(
    ("call", "effect"),
    [
        ("world:set_time(30000)", TimeOfDaySet("world", 6000)),
        ("world:set_world_time('18000')", TimeOfDaySet("world", 18000)),
        ("world:set_world_time(boss, 18000)", TimeOfDaySet("world", 18000)),
        ("world:set_world_weather('precipitation')", WeatherSet("world", "RAIN", 6000)),
        ("world:set_world_weather('THUNDER', 40)", WeatherSet("world", "THUNDER", 40)),
        ("world:set_world_weather(at(0, 0, 0), 'clear', 40)", WeatherSet("world", "CLEAR", 40)),
        ("world:run_console_command('say hi')", CommandIssued("say hi")),
    ],
)
def test_the_sky_and_the_console(play, call, effect):
    assert play(call).arena.effects(type(effect)) == [effect]


def test_a_player_runs_a_command_as_themselves(play):
    scene = play("player:run_command('spawn')")
    assert scene.arena.effects(CommandIssued) == [CommandIssued("spawn", scene.ana.id)]


def test_the_time_of_day_goes_on(play):
    assert play("world:set_time(100) after(5, function() tell(world:get_time()) end)", 5).told == [
        "105"
    ]


@pytest.mark.parametrize("call", ["_at_location(at(5, 0, 0))", "(5.5, 64, 0.5)"])
def test_lightning_hurts_those_near(play, call):
    scene = play(f"world:strike_lightning{call}")
    assert [hit.cause for hit in scene.arena.damage_to(scene.ana)] == [Cause.LIGHTNING]
    assert scene.boss.health == 69


@pytest.mark.parametrize(
    ("call", "level", "announced", "follows"),
    [
        ("boss_at_location('minion.yml')", 25, True, False),
        ("boss_at_location('minion.yml', boss, 7)", 7, True, False),
        ("boss_at_location('minion.yml', boss, 0)", 1, True, False),
        ("custom_boss_at_location('minion.yml', boss)", 10, True, False),
        ("custom_boss_at_location('minion', boss, { level = 3, silent = true })", 3, False, False),
        ("custom_boss_at_location('minion', nil, { add_as_reinforcement = true })", 10, True, True),
        ("reinforcement_at_location('minion.yml', boss)", 10, False, True),
    ],
)
def test_spawning_a_boss(play, call, level, announced, follows):
    scene = play(f"tell(world:spawn_{call})")
    (minion,) = scene.arena.entities("HUSK")
    assert (scene.told, minion.level) == (["HUSK"], level)
    assert ("Rise!" in scene.ana.messages, minion.summoner is scene.boss) == (announced, follows)


@pytest.mark.parametrize(
    "call",
    [
        "custom_boss_at_location('minion', at(0, 3, 0), { velocity = up })",
        "reinforcement_at_location('minion', at(0, 3, 0), 0, up)",
        "entity_at_location('pig', at(0, 3, 0), { velocity = up })",
        "falling_block_at_location(at(0, 3, 0), 'sand', { velocity = up })",
        "fireworks_at_location(at(0, 3, 0), { velocity = up })",
        "splash_potion_at_location(at(0, 3, 0), { velocity = up })",
    ],
)
def test_what_is_spawned_takes_its_place_and_velocity(ask, call):
    first = f"local up = em.create_vector(0, 2, 0) local it = world:spawn_{call}"
    assert ask("it:get_location(), it:get_velocity()", first) == "0.5,67,0.5 0,2,0"


@pytest.mark.parametrize(
    "call",
    [
        "reinforcement_at_location('minion', boss, 3)",
        "entity_at_location('husk', boss, { duration = 3 })",
    ],
)
def test_a_spawn_leaves_after_its_duration_even_if_the_power_has_stopped(play, call):
    arena = play(f"world:spawn_{call} error('stop')", 2, faults=True).arena
    assert len(arena.entities("HUSK")) == 1
    arena.advance()
    assert arena.entities("HUSK") == []


def test_spawns_past_the_limit_are_refused_once(play):
    scene = play("for _ = 1, 300 do world:spawn_entity('pig', 0, 64, 9) end tell(1)", faults=True)
    (fault,) = scene.arena.effects(ScriptFault)
    assert "256 living summons" in fault.reason
    assert (len(scene.arena.entities("PIG")), scene.told) == (256, ["1"])


@pytest.mark.parametrize("entity_type", ["ender_dragon", "lightning_bolt"])
def test_a_spawn_on_the_world_border_is_refused(play, entity_type):
    scene = play(f"tell(world:spawn_entity('{entity_type}', 3e7, 3e7, 3e7))", 2, faults=True)
    (fault,) = scene.arena.effects(ScriptFault)
    assert ("blocks from the origin" in fault.reason, scene.told) == (True, ["nil"])


def test_a_spawned_mob_tells_where_it_lands(play):
    lines = "world:spawn_entity_at_location('pig', at(0, 2, 5), { on_land = tell })"
    assert play(lines, 20).told == ["0.5,64,5.5 PIG"]


@pytest.mark.parametrize(
    ("options", "told", "left"),
    [("{}", [], "SAND"), ("{ on_land = tell }", ["0,64,5 FALLING_BLOCK"], "AIR")],
)
def test_a_falling_block_lands_or_else_tells_where(play, options, told, left):
    scene = play(f"world:spawn_falling_block_at_location(at(0, 2, 5), 'sand', {options})", 20)
    assert scene.told == told
    assert scene.arena.game.blocks.material(Location("world", 0, 64, 5)) == left


def test_a_falling_block_that_should_hurt_is_counted(play):
    scene = play("world:spawn_falling_block_at_location(boss, 'anvil', { hurt_entities = true })")
    assert scene.unsupported == ["lua.spawn_falling_block_at_location.hurt_entities"]


def test_a_splash_potion_gives_its_effects(play):
    lines = """world:spawn_splash_potion_at_location(at(2, 0, 0), { effects = {
        { type = 'slow', duration = 40 }, { type = 'SLOWNESS', duration = 80, amplifier = 1 },
        { type = 'SLOWNESS', duration = 99, amplifier = 5, overwrite = false } } })"""
    scene = play(lines, 1)
    applied = [s for s in scene.arena.effects(StatusApplied) if s.entity == scene.ana.id]
    assert applied == [StatusApplied(scene.ana.id, "SLOWNESS", 2, 80)]


def burst(shape="BALL_LARGE", colors=(), fade_colors=(), flicker=True, trail=True):
    looks = {"colors": colors, "fade_colors": fade_colors, "flicker": flicker, "trail": trail}
    return {"type": shape, **looks}


@pytest.mark.parametrize(
    ("spec", "bursts"),
    [
        ("{}", [burst()]),
        ("{ flicker = false }", [burst(flicker=False)]),
        (
            "{ type = 'star', colors = { 'red', 'mauve', { red = 1, green = 2, blue = 300 } } }",
            [burst("STAR", ("RED", "WHITE", (1, 2, 255)))],
        ),
        (
            "{ effects = { { fade_colors = { { 1, 2, 3 } }, trail = false }, {} } }",
            [burst(fade_colors=((1, 2, 3),), trail=False), burst()],
        ),
    ],
)
def test_a_firework_carries_its_effects(play, spec, bursts):
    (rocket,) = play(f"world:spawn_fireworks_at_location(boss, {spec})").arena.effects(Spawned)
    assert rocket.looks == {"bursts": bursts}


@pytest.mark.parametrize(
    ("at_angle", "velocity"), [("true", Vec(0, 0, 1)), ("false", Vec(0, 0.04, 1.15))]
)
def test_a_firework_climbs_unless_it_is_shot_at_an_angle(play, at_angle, velocity):
    spec = f"{{ velocity = {{ 0, 0, 1 }}, shot_at_angle = {at_angle} }}"
    arena = play(f"world:spawn_fireworks_at_location(at(0, 5, 0), {spec})", 1).arena
    assert arena.entities("FIREWORK_ROCKET")[0].velocity == velocity


def test_a_detonated_firework_hurts(play):
    scene = play("world:spawn_fireworks_at_location(player, {}):detonate()")
    assert [hit.cause for hit in scene.arena.damage_to(scene.ana)] == [Cause.ENTITY_EXPLOSION]


def test_the_short_form_launches_its_firework_on_the_next_tick(play):
    arena = play("world:spawn_firework(0, 70, 0, { 'lime' })", 1).arena
    ((tick, rocket),) = arena.timeline(Spawned)
    assert (tick, rocket.looks) == (2, {"bursts": [burst("BALL", ("LIME",))]})
    assert arena.effects(Log) == []


@pytest.mark.parametrize(
    ("ray", "told"),
    [
        ("0.5, 64.5, 2, 0, 0, 9", "nil 0.5,64.5,5 0,64,5 obsidian"),
        ("0.5, 64.5, 2, 0, 0, 9, 2.9", "nil nil nil nil"),
        ("0.5, 64.5, 2, 0, 0, 1, 50, 'always'", "nil 0.5,64.5,3 0,64,3 water"),
        ("-9.5, 66, 9.5, -1, -2, 0, 1e300", "nil -10.5,64,9.5 -11,63,9 stone"),
        # Ana's box ends at x = 2.8, and the boss's begins at 0.2.
        ("9, 65, 0.5, -1, 0, 0", "player 3.3,65,0.5 nil nil"),
        ("-9, 65, 0.5, 1, 0, 0", "zombie -0.3,65,0.5 nil nil"),
        ("-9, 65, 0.5, 1, 0, 0, 50, 'NEVER', true, true", "nil nil nil nil"),
        ("0.5, 64.5, 9, 0, 0, -1", "nil 0.5,64.5,6 0,64,5 obsidian"),
        ("9, 70, 9, 0, 0, 0", "nil nil nil nil"),
    ],
)
def test_a_ray_stops_at_the_nearest_block_or_entity(ask, ray, told):
    values = "hit.hit_entity, hit.hit_location, hit.hit_block, (hit.hit_block or {}).material"
    assert ask(values, f"{BUILD} local hit = world:raycast({ray})") == told


def test_a_box_with_a_negative_side_holds_nobody_and_takes_no_time(ask):
    crowd = "for x = 1, 30 do world:spawn_entity('pig', 20 * x, 64, 0) end"
    assert ask("context.entities:get_entities_in_box(at(0, 0, 0), 1e15, 9, -99)", crowd) == "[]"


def test_the_top_of_a_column_is_found_among_many_blocks(ask):
    slab = "for x = 1, 400 do world:place_temporary_block(x, 64 + x % 7, 9, 'STONE') end"
    tops = "world:get_highest_block_y(12, 9), world:get_highest_block_y(12, 8)"
    assert ask(tops, slab) == "69 63"


def test_a_block_far_along_a_slanting_path_is_met_where_the_path_enters_it(arena):
    arena.game.blocks.place(arena.at((30, 30, 30)), "STONE")
    start = arena.at((0, 0.5, 0))
    path = arena.at((40, 40.5, 40)) - start
    assert arena.game.blocks.first_solid(start, path) == pytest.approx(29.5 / 40)

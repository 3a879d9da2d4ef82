"""The dialect, the file's shape, and what happens at the boundary with the game."""

import math

import pytest

from mobwright import Damaged, ScriptFault, hookimpl
from mobwright.testing import Arena
from tests.packs import lua_pack, power


def printed(body, seed=0):
    arena = Arena(lua_pack(power(on_spawn=body)), seed=seed)
    arena.spawn("boss")
    return arena.log


def faults_of(source, act=lambda arena, boss: None, **keys):
    arena = Arena(lua_pack(source, **keys), allow_script_faults=True)
    act(arena, arena.spawn("boss"))
    return arena.effects(ScriptFault)


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ("10 / 2", "5"),
        ("('%d'):format(3.7)", "3"),
        ("math.atan2(0, 1), math.pow(2, 3), bit32.band(6, 3)", "0\t8\t2"),
        ("math.random(1.5, 1.9)", "1"),
        ("('a'):rep(3, ',')", "a,a,a"),
        ("xpcall(error, function(e) return e .. '!' end, 'x')", "false\tx!"),
        ("coroutine.wrap(function(a) coroutine.yield(a + 1) end)(1)", "2"),
        ("{}, ('%s'):format(print)", "table: 00000002\tfunction: 00000001"),
        ("(('word '):rep(60)):match('(%w+) (%w+) (%w+)')", "word\tword\tword"),
        ("select(2, (('k=v;'):rep(200)):gsub('(.-)=(.-);', '%2'))", "200"),
        ("('f(a(b))'):match('%b()'), ('THE end'):find('%f[%l]')", "(a(b))\t5\t4"),
        ("('é'):sub(1, 1)", "\ufffd"),
    ],
)
def test_the_dialect_is_lua_5_2(expression, text):
    assert printed(f"print({expression})") == [text]


def test_a_function_added_to_string_is_a_method():
    assert printed("function string.twice(s) return s .. s end print(('ab'):twice())") == ["abab"]


@pytest.mark.parametrize("walk", ["pairs(t)", "next, t"])
def test_tables_are_walked_in_sorted_order(walk):
    table = "{ pear = 1, apple = 2, [10] = 3, [2] = 4, fig = 5, [true] = 6 }"
    body = f"local t = {table} for key in {walk} do t[key] = nil print(key) end"
    assert printed(body) == ["2", "10", "apple", "fig", "pear", "true"]


def test_keys_that_are_tables_are_walked_by_what_they_hold():
    body = """local t = {}
      for _, name in ipairs({ "c", "a", "b" }) do t[{ name = name }] = true end
      for key in pairs(t) do print(key.name) end"""
    assert printed(body) == ["a", "b", "c"]


def test_random_numbers_follow_the_seed():
    draws = [printed("print(math.random(1e9))", seed) for seed in (1, 1, 2)]
    assert draws[0] == draws[1] != draws[2]


def test_each_boss_has_its_own_globals_state_and_random_numbers(make_arena):
    body = """count = (count or 0) + 1
      context.state.n = (context.state.n or 0) + 1
      print(count, context.state.n) print(math.random(1e9)) math.randomseed(1)"""
    arena = make_arena(lua_pack(power(on_spawn=body)))
    arena.spawn("boss")
    arena.spawn("boss")
    assert arena.log[0] == arena.log[2] == "1\t1"
    assert arena.log[1] != arena.log[3]


def test_a_method_works_with_a_dot_a_colon_or_on_its_own():
    body = """local boss = context.boss local get = boss.get_health
      print(boss.get_health(), boss:get_health(), get(), boss.no_such_member, boss.is_valid())"""
    assert printed(body) == ["70\t70\t70\tnil\ttrue"]


def test_a_field_is_a_snapshot_and_a_method_is_live():
    body = "local boss = context.boss boss:deal_damage(10) print(boss.health, boss:get_health())"
    assert printed(body) == ["70\t60"]


@pytest.mark.parametrize(
    ("source", "line", "reason"),
    [
        ("return {\n  api_version = 1,\n  on_spawn = function(\n}", 4, "expected near '}'"),
        ("\nerror('early')", 2, "early"),
        ("return { api_version = 2 }", None, "api_version = 1"),
        ("return { api_version = 1, priority = 'high' }", None, "priority must be a number"),
        ("return { api_version = 1, on_spawn = 5 }", None, "on_spawn must be a function"),
        (power(on_spwan=""), 2, "'on_spwan' is not a hook; did you mean 'on_spawn'?"),
    ],
)
def test_a_file_of_the_wrong_shape_is_rejected(source, line, reason):
    (fault,) = faults_of(source)
    assert (fault.file, fault.line, fault.hook) == ("powers/probe.lua", line, "load")
    assert reason in fault.reason


def test_an_error_shows_the_boss_the_hook_the_traceback_and_the_nearest_member():
    source = "local function heal(boss)\n  boss:restore_helth(5)\nend\n"
    (fault,) = faults_of(source + power(on_spawn="heal(context.boss)"))
    assert (fault.boss, fault.hook, fault.line) == ("boss.yml", "on_spawn", 2)
    assert fault.reason.endswith("did you mean 'restore_health'?")
    assert fault.traceback == ("powers/probe.lua:2: in heal", "powers/probe.lua:5")


def test_a_wrong_argument_is_an_error_that_pcall_catches():
    assert printed("print(pcall(context.boss.set_fire_ticks, {}))") == [
        "false\tpowers/probe.lua:2: "
        "bad argument #1 'ticks' to 'set_fire_ticks' (number expected, got table)"
    ]


def test_a_task_that_fails_on_every_tick_is_reported_once():
    source = power(on_spawn="context.scheduler:run_every(1, function() error('again') end)")
    (fault,) = faults_of(source, lambda arena, boss: arena.advance(50))
    assert (fault.hook, fault.reason) == ("on_spawn", "again")


@pytest.mark.parametrize("number", ["0/0", "1/0", "-math.huge", "'nan'"])
@pytest.mark.parametrize(
    "call",
    [
        "context.event:set_damage_amount(N)",
        "context.event:multiply_damage_amount(N)",
        "context.boss:restore_health(N)",
        "context.player:deal_custom_damage(N)",
        "context.player:set_velocity_vector({ x = N })",
        "context.boss:teleport_to_location({ y = N })",
        "context.boss:apply_potion_effect('SPEED', 20, N)",
        "context.boss:summon_projectile('ARROW', nil, { x = 9 }, N)",
        "context.cooldowns:set_global(N)",
    ],
)
def test_a_number_that_is_not_finite_is_refused_with_file_and_line(make_arena, call, number):
    source = power(
        on_boss_damaged_by_player=call.replace("N)", f"{number})").replace("N }", f"{number} }}")
    )
    arena = make_arena(lua_pack(source), allow_script_faults=True)
    boss, ana = arena.spawn("boss"), arena.join("ana", level=25)
    assert ana.hit(boss, 10) == 10
    arena.advance(2)
    (fault,) = arena.effects(ScriptFault)
    assert (fault.file, fault.line) == ("powers/probe.lua", 2)
    assert "a finite number expected" in fault.reason
    assert (boss.health, ana.health, ana.player.location.y, boss.location.y) == (60, 68, 64, 64)


def test_finite_numbers_that_overflow_never_reach_the_game(make_arena):
    body = """context.player:set_velocity_vector({ x = 1e308, z = -1e308 })
      context.event:set_damage_amount(1e308) context.event:multiply_damage_amount(1e308)"""
    source = power(on_boss_damaged_by_player=body)
    arena = make_arena(lua_pack(source), allow_script_faults=True)
    boss, ana = arena.spawn("boss"), arena.join("ana", level=25)
    ana.hit(boss, 1)
    arena.advance(20)
    assert "finite" in arena.effects(ScriptFault)[0].reason
    assert math.isfinite(arena.effects(Damaged)[0].amount + ana.player.x)
    assert ana.xp_gained("SWORDS") == 625


def test_a_power_that_hurts_its_boss_when_hurt_ends_at_the_limit_with_the_chain(make_arena):
    body = "context.boss:deal_damage(0.01) context.boss:deal_damage(0.01)"
    files = lua_pack(power(on_boss_damaged=body), name="Echo")
    arena = make_arena(files, allow_script_faults=True)
    arena.join("ana").hit(arena.spawn("boss"), 1)
    (fault,) = arena.effects(ScriptFault)
    assert (fault.line, fault.hook) == (2, "on_boss_damaged")
    assert "32 nested events: a hit on Echo > damage to Echo (31 times)" in fault.reason


def test_a_flood_of_log_lines_is_cut_off_and_the_power_goes_on(make_arena):
    source = power(on_game_tick="for i = 1, 1500 do context.log:info(i) end")
    arena = make_arena(lua_pack(source), allow_script_faults=True)
    arena.spawn("boss")
    arena.advance(2)
    assert len(arena.log) == 2000
    assert ["1,000 messages" in fault.reason for fault in arena.effects(ScriptFault)] == [True]


def test_the_instruction_limit_is_a_setting():
    source = power(on_spawn="for i = 1, 50000 do end")
    assert faults_of(source) == []
    (fault,) = faults_of(source, files={"mobwright.yml": "limits: {luaInstructions: 20000}"})
    assert "20,000 instructions" in fault.reason


def test_finished_tasks_leave_nothing_behind(make_arena):
    body = "local big = ('x'):rep(1e5) context.scheduler:run_after(1, function() return big end)"
    arena = make_arena(lua_pack(power(on_game_tick=body)))
    arena.spawn("boss")
    arena.advance(300)
    assert arena.effects(ScriptFault) == []


def test_a_script_cannot_swallow_ctrl_c(make_arena):
    class Interrupt:
        @hookimpl
        def after_damage(self):
            raise KeyboardInterrupt

    source = power(on_spawn="pcall(context.boss.deal_damage, 1) print('swallowed')")
    arena = make_arena(lua_pack(source), plugins=[Interrupt])
    with pytest.raises(KeyboardInterrupt):
        arena.spawn("boss")
    assert arena.log == []

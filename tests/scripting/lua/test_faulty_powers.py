"""Each faulty power runs on two bosses beside a healthy one, in a process that can be killed."""

import multiprocessing
import re
import resource

import pytest

from mobwright import ScriptFault
from mobwright.testing import Arena
from tests.conftest import SAMPLES
from tests.packs import lua_pack, power

TICKS = 400
SECONDS = 60
ADDRESS_SPACE_BYTES = 4 * 2**30
HEALTHY = power(on_game_tick="context.log:info('beat')")
FILES = sorted((SAMPLES / "faulty_powers").glob("*.lua"))


def play(source, settings):
    resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE_BYTES, ADDRESS_SPACE_BYTES))
    others = {"powers/healthy.lua": HEALTHY, "mobwright.yml": settings}
    files = lua_pack(source, others, powers=["probe.lua", "healthy.lua"])
    arena = Arena(files, allow_script_faults=True)
    arena.spawn("boss")
    arena.spawn("boss", at=(5, 0, 0))
    arena.advance(TICKS)
    return arena.effects(ScriptFault), arena.log


def contained(source, settings=""):
    """The faults of this power, once it is seen to have harmed nothing else."""
    with multiprocessing.Pool(1) as pool:
        faults, log = pool.apply_async(play, [source, settings]).get(SECONDS)
    assert log.count("beat") == 2 * TICKS
    assert "ESCAPED" not in log
    assert all(fault.file == "powers/probe.lua" and fault.reason for fault in faults)
    return faults


REASONS = {
    "loop": "1,000,000 instructions",
    "memory": "12 MiB of memory",
    "slow_builtin": "pattern",
    "recursion": "stack overflow",
    "error": "not a string",
    "timers": "1,024 tasks",
}


def test_all_sixteen_samples_are_here():
    assert len(FILES) == 16


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_sample_ends_as_its_header_says(file):
    source = file.read_text()
    kind, expected = re.findall(r"^-- (?:kind|expect): (\w+)", source, re.MULTILINE)
    faults = contained(source)
    hooks = [fault.hook for fault in faults]
    assert (
        hooks
        in {
            "stopped": [["on_spawn"] * 2],
            "rejected": [["load"]],
            "clean": [[]],
            "contained": [[], ["on_spawn"] * 2],
        }[expected]
    )
    assert all(REASONS.get(kind, "") in fault.reason and fault.line for fault in faults)


RUNAWAYS = {
    "goto": ("::again:: goto again", "instructions"),
    "tail calls": ("local function f() return f() end f()", "instructions"),
    "plain recursion": ("local function f() return 1 + f() end f()", "past the limit"),
    "wrapped coroutine": ("coroutine.wrap(function() while true do end end)()", "instructions"),
    "many short coroutines": (
        "while true do coroutine.wrap(function() for i = 1, 100 do end end)() end",
        "instructions",
    ),
    "coroutines within coroutines": (
        "local function f() coroutine.wrap(f)() end f()",
        "stack overflow",
    ),
    "pcall within a coroutine": (
        "coroutine.wrap(function() repeat pcall(function() repeat until nil end) until nil end)()",
        "instructions",
    ),
    "a gsub callback": ("('a'):gsub('a', function() while true do end end)", "instructions"),
    "a __tostring": (
        "tostring(setmetatable({}, { __tostring = function() while true do end end }))",
        "instructions",
    ),
    "an __index that the host reads": (
        "context.boss:teleport_to_location("
        "setmetatable({}, { __index = function() while true do end end }))",
        "instructions",
    ),
    "host queries": ("while true do context.boss:get_location() end", "instructions"),
    "caught host errors": (
        "while true do pcall(context.scheduler.run_after, 'x') end",
        "instructions",
    ),
    "a large table passed again and again": (
        "local t = {} for i = 1, 5000 do t[i] = i end while true do "
        "context.vectors:get_vector_between_locations(nil, nil, t) end",
        "instructions",
    ),
    "a table that holds itself": (
        "local t = {} t.a, t.b, t.c, t.d = t, t, t, t "
        "context.vectors:get_vector_between_locations(nil, nil, t)",
        "",
    ),
    "one long string passed thousands of times": (
        "local t, s = {}, ('x'):rep(2^21) for i = 1, 4000 do t[i] = s end "
        "context.vectors:get_vector_between_locations(nil, nil, t)",
        "instructions",
    ),
    "one huge string": ("local s = ('x'):rep(2^31)", "memory"),
    "empty repeats": ("while true do (''):rep(2^31 - 1) end", "instructions"),
    "doubling within pcall": (
        "local s = 'x' while true do pcall(function() s = s .. s end) end",
        "memory",
    ),
    "a full heap, then the host": (
        "local t, s = {}, ('x'):rep(2^20) for i = 1, 15 do t[i] = s .. i end "
        "context.boss:get_location()",
        "memory",
    ),
    "a growing gsub": ("local s = ('a'):rep(9999) s = s:gsub('a', s) s:gsub('a', s)", "memory"),
    "gmatch backtracking": ("for _ in ('a'):rep(999):gmatch('.*.*.*.*.*b') do end", "pattern"),
    "optional backtracking": (
        "('a'):rep(40):match(('a?'):rep(40) .. ('a'):rep(40) .. 'b')",
        "instructions",
    ),
    "a number as the subject": ("string.find(2^1000, ('.-'):rep(50) .. 'x')", "instructions"),
    "plain find": (
        "local s = ('a'):rep(3e6) s:find(('a'):rep(1e6) .. 'b', 1, true)",
        "instructions",
    ),
    "a claimed length": (
        "table.insert(setmetatable({}, { __len = function() return 2^31 - 2 end }), 1, 0)",
        "__len",
    ),
    "a sparse border": (
        "local t = {} for i = 30, 0, -1 do t[2^i] = 1 end while true do table.insert(t, 1, 0) end",
        "past the limit",
    ),
    "a huge unpack": ("while true do table.unpack({}, 1, 1e5) end", "past the limit"),
    "an error that is nil": ("error()", "not a string"),
    "an error that is a function": ("error(print)", "not a string"),
    "an error that is not UTF-8": ("error('\\255\\254')", "\ufffd"),
    "a yield from the hook": ("coroutine.yield()", "yield"),
    "a weak table": ("setmetatable({}, { __mode = 'v' })", "__mode"),
    "tasks that each start two": (
        "local function f() for i = 1, 2 do context.scheduler:run_after(1, f) end end f()",
        "1,024 tasks",
    ),
    "tasks that catch the limit": (
        "while true do pcall(context.scheduler.run_after, 100, print) end",
        "1,024 tasks",
    ),
    "a thousand heavy tasks": (
        "for i = 1, 1000 do context.scheduler:run_every(1, function() "
        "for i = 1, 1e5 do end end) end",
        "in one tick",
    ),
}


@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_is_stopped_once_on_each_boss(name):
    body, reason = RUNAWAYS[name]
    faults = contained(power(on_spawn=body), "limits: {luaInstructions: 200000}")
    assert [(fault.line, fault.hook) for fault in faults] == [(2, "on_spawn")] * 2
    assert all(reason in fault.reason for fault in faults), faults


@pytest.mark.parametrize(
    "source",
    ["local t = {} while true do t[#t + 1] = ('x'):rep(2^16) .. #t end", "\x1bLua", "return 5", ""],
)
def test_a_file_that_cannot_load_is_rejected_once(source):
    assert [fault.hook for fault in contained(source)] == ["load"]


def test_tampering_with_the_api_does_not_reach_the_next_boss():
    body = """
      if em.mark or context.log.mark or coroutine.mark or getmetatable(context) or _G.mark then
        print("ESCAPED")
      end
      em.mark, context.log.mark, coroutine.mark, _G.mark = 1, 1, 1, 1
      string.find, math.floor, table.insert, ipairs, em.create_vector = nil
      pcall(function() getmetatable(context.boss).__index = nil end)
      pcall(function() getmetatable(true).__call = nil end)
      context.boss:get_location():add(1, 1, 1)
    """
    assert contained(power(on_spawn=body)) == []

import pytest

from tests.packs import lua_pack, power
from tests.scripting.elitescript.scripts import MINION

PRELUDE = """
local boss, zones, script = context.boss, context.zones, context.script
local function log(...)
  local words = {}
  for n = 1, select("#", ...) do words[n] = tostring((select(n, ...))) end
  context.log:info(table.concat(words, " "))
end
local function names(entities)
  local all = {}
  for n, entity in ipairs(entities) do all[n] = entity.name end
  return "[" .. table.concat(all, " ") .. "]"
end
local function at(x, y, z) return boss:get_location():add(x, y, z) end
local function teller(word) return function(entity) log(word, entity.name) end end
"""
PLACES = {"ana": (2, 0, 0), "ben": (0, 0, 1), "cy": (-3.5, 0, 0), "dee": (6, 0, 0)}


@pytest.fixture
def run(make_arena):
    """Runs Lua when Ana hits the boss. Four players and a minion stand around it."""

    def start(body, **options):
        source = power(on_boss_damaged_by_player=PRELUDE.replace("\n", " ") + body)
        arena = make_arena(lua_pack(source, MINION, name="Golem"), **options)
        players = {name: arena.join(name, level=25, at=at) for name, at in PLACES.items()}
        boss = arena.spawn("boss")
        arena.spawn("minion", at=(0, 0, -2))
        players["ana"].hit(boss, 1)
        return arena, boss, players

    return start


@pytest.fixture
def logged(run):
    return lambda body: run(body)[0].log

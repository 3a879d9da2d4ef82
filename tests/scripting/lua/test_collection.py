"""What a script holds of the game outlasts the collection of what it has dropped."""

import pytest

from tests.packs import lua_pack, power

SHARED_METHODS = """
local METHODS = {
  "get_health", "get_maximum_health", "get_height", "get_location", "get_eye_location",
  "is_alive", "is_frozen", "is_healing", "is_ai_enabled", "is_on_ground", "get_velocity",
  "has_vehicle", "has_passengers", "get_passengers", "get_passenger_count",
}

local function use_each(context, entity, litter)
  for _, method in ipairs(METHODS) do
    for _ = 1, litter do context.players:all_players_in_world() end
    entity[method](entity)
  end
end
"""


@pytest.mark.parametrize("litter", [10, 25, 40, 60])
def test_a_method_that_was_first_used_on_a_boss_still_works_on_a_player(make_arena, litter):
    hook = f"""
        use_each(context, context.boss, {litter})
        use_each(context, context.players:all_players_in_world()[1], {litter})
        context.log:info("all answered")
    """
    arena = make_arena(lua_pack(SHARED_METHODS + power(on_spawn=hook)))
    arena.join("ana")
    arena.spawn("boss")
    assert arena.log == ["all answered"]

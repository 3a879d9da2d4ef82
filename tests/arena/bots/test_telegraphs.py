"""Bots heed the zones that a Lua power draws, as a player would."""

import pytest

from tests.arena.fights import play
from tests.packs import lua_pack, power

WIND_UP = """
  local zone = {{ kind = "sphere", radius = {radius}, origin = context.boss:get_location() }}
  zone.origin:add({east}, 0, 0)
  local drawing = context.scheduler:run_repeating(20, 5, function()
    context.boss:{draw}(zone, "{particle}")
  end)
  context.scheduler:run_after(80, function()
    context.scheduler:cancel_task(drawing)
    local inside = #context.boss:get_nearby_players_in_zone(zone) > 0
    local bot = context.boss:get_nearby_players(99)[1]
    if inside == {hurts_inside} then bot:deal_custom_damage(5) end
  end)
"""


WALL = """
  for y = 0, 2 do
    for z = -9, 9 do
      context.world:set_block_at_location(context.boss:get_location():add(4, y, z), "STONE")
    end
  end
"""


def fight(ticks=90, reaction_ticks=10, more="", **changes):
    attack = {
        "radius": 5,
        "east": 0,
        "draw": "spawn_particles_in_zone",
        "particle": "FLAME",
        "hurts_inside": "true",
    }
    files = lua_pack(power(on_spawn=WIND_UP.format(**attack | changes) + more), healthMultiplier=99)
    (bot,) = play(files, ticks=ticks, reaction_ticks=reaction_ticks)[1].players.values()
    return bot


@pytest.mark.parametrize("draw", ["spawn_particles_in_zone", "spawn_particles_in_zone_border"])
@pytest.mark.parametrize(("reaction_ticks", "taken"), [(10, 0), (58, 5)])
def test_a_bot_leaves_a_drawn_zone_if_it_reacts_in_time(draw, reaction_ticks, taken):
    assert fight(draw=draw, reaction_ticks=reaction_ticks).damage_taken == taken


def test_a_bot_does_not_flee_into_a_wall():
    behind_the_bot = f"context.scheduler:run_after(25, function() {WALL} end)"
    assert fight(radius=6, more=behind_the_bot).damage_taken == 0


def test_a_bot_comes_back_once_the_drawing_has_faded():
    assert fight(ticks=125).damage_dealt > fight(ticks=85).damage_dealt


@pytest.mark.parametrize(("east", "taken"), [(-6, 0), (-11, 0), (-30, 5)])
def test_a_bot_runs_into_a_green_zone_that_is_near_enough(east, taken):
    bot = fight(particle="HAPPY_VILLAGER", hurts_inside="false", radius=1.5, east=east)
    assert bot.damage_taken == taken

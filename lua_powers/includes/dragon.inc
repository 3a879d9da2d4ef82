-- What the ender dragon's powers share: the watch that each keeps for its moment, and its marks.

-- @include basics.inc
-- @include combat_loop.inc

-- The hooks of a power that calls `look(context)` at each interval while the boss is in combat.
local function watching_power(interval_ticks, look)
  return {
    api_version = 1,
    on_enter_combat = function(context) start_combat_loop(context, interval_ticks, look) end,
    on_exit_combat = stop_combat_loop,
  }
end

-- The fighters whose feet are within `reach` of the boss's in x and z, and within `height` in y.
local function fighters_around(context, reach, height)
  local centre, fighters = context.boss:get_location(), {}
  local players = context.entities:get_entities_in_box(centre, reach, height, reach, "players")
  for _, player in ipairs(players) do
    if is_fighter(player) then table.insert(fighters, player) end
  end
  return fighters
end

-- The top solid block of a location's column.
local function surface_block(context, column)
  local y = context.world:get_highest_block_y_at_location(column)
  return em.create_location(column.x, y, column.z, column.world)
end

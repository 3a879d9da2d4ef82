-- In combat, the boss sends a slow bolt at one player every four seconds. It passes through others.

-- @include includes/basics.inc
-- @include includes/combat_loop.inc

local SHOT_INTERVAL_TICKS = 80
local RANGE = 30
local SPEED = 0.5
local FLIGHT_TICKS = 60
local BOLT_REACH = 0.5
local GLOW = { particle = "DUST", amount = 5, x = 0.2, y = 0.2, z = 0.2, red = 0, green = 200 }

local function shoot(context)
  local player = pick_player(context, RANGE)
  if not player then return end
  local feet = context.boss:get_location()
  local origin, velocity = shifted(feet, 0, 1, 0), towards(context, feet, player, SPEED)

  each_tick(context, FLIGHT_TICKS, function(tick)
    local bolt = moved_along(origin, velocity, tick)
    if not context.world:is_passable_at_location(bolt) then return false end
    context.world:spawn_particle_at_location(bolt, GLOW)
    -- The amount does not matter: a player takes the boss's ordinary damage.
    if player:overlaps_box_at_location(bolt, BOLT_REACH) then player:deal_damage_from_boss(1) end
  end)
end

return {
  api_version = 1,

  on_enter_combat = function(context)
    start_combat_loop(context, SHOT_INTERVAL_TICKS, shoot)
  end,

  on_exit_combat = stop_combat_loop,
}

-- The stoker pumps his bellows, and a gust of sparks follows. Step to the side.

-- @include parts/kiln_telegraphs.inc

local WARNING_TICKS = 30
local LENGTH = 9
local RADIUS = 3
local BURN_TICKS = 60
local GUST_SPEED = 0.9
local LIFT = 0.3

local function pump(context)
  local stoker, target = context.boss, context.boss:get_target_player()
  if not target then return end

  local wedge = wedge_towards(context, target, LENGTH, RADIUS)
  say(context, "&6The stoker leans on his bellows.")
  stoker:set_ai_enabled(false, WARNING_TICKS)
  telegraph(context, wedge, "SMOKE", WARNING_TICKS, function()
    stoker:play_sound_at_self("ENTITY_BLAZE_SHOOT")
    stoker:spawn_particles_with_vector(stoker:get_particles_from_self_toward_zone(wedge, "FLAME"))
    for _, player in ipairs(fighters_in(context, wedge)) do
      player:deal_damage_from_boss(1)
      player:set_fire_ticks(BURN_TICKS)
      player:push_relative_to(stoker, GUST_SPEED, 0, LIFT, 0)
    end
  end)
end

return while_fighting(50, 130, pump)

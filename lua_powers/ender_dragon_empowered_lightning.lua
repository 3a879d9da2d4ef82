-- Every two minutes the dragon calls down explosive lightning: where each player stands, and all
-- over the land around. Each spot glows for three seconds first.

-- @include includes/dragon.inc

local LOOK_INTERVAL_TICKS = 20
local COOLDOWN_TICKS = 2400
local GLOBAL_COOLDOWN_TICKS = 600
local REACH = 150
local STRAY_BOLTS = 50
local LONGEST_DELAY_TICKS = 99

local function call_stray_bolt(context, centre)
  local column = random_spot_around(centre, REACH)
  context.scheduler:run_after(math.random(0, LONGEST_DELAY_TICKS), function()
    local ground = surface_block(context, column):add(0, 1, 0)
    context.world:run_empowered_lightning_task_at_location(ground)
  end)
end

local function call_storm(context)
  if not take_cooldowns(context, COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS) then return end
  context.boss:play_sound_at_self("entity.lightning_bolt.thunder", 10, 0.5)
  for _, player in ipairs(fighters_around(context, REACH, REACH)) do
    context.world:run_empowered_lightning_task_at_location(player)
  end
  local centre = context.boss:get_location()
  for _ = 1, STRAY_BOLTS do call_stray_bolt(context, centre) end
end

return watching_power(LOOK_INTERVAL_TICKS, call_storm)

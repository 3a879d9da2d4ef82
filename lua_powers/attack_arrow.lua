-- While it has a target, the boss shoots an arrow at everyone nearby every eight seconds.

-- @include includes/basics.inc
-- @include includes/shooting.inc

local VOLLEY_INTERVAL_TICKS = 160
local RANGE = 20
local SPEED = 2

local function volley(context)
  local boss = context.boss
  for _, player in ipairs(fighters_within(context, RANGE)) do
    -- The arrow leaves the boss's eyes, parallel to the line between their feet.
    boss:summon_projectile("ARROW", boss:get_location(), player:get_location(), SPEED)
  end
end

return {
  api_version = 1,

  on_boss_target_changed = function(context)
    volley_while_targeting(context, VOLLEY_INTERVAL_TICKS, volley)
  end,
}

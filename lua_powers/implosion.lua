-- Three seconds after the boss dies, the place where it fell sucks in everyone nearby.

-- @include includes/basics.inc

local WARNING_TICKS = 62
local RANGE = 10
local PULL_SPEED = 1
local SWIRL = { particle = "PORTAL", amount = 10, speed = 2 }

local function pull_in(context, centre)
  for _, victim in ipairs(context.entities:get_nearby_entities(RANGE)) do
    if victim.game_mode ~= "SPECTATOR" then
      victim:set_velocity_vector(towards(context, victim, centre, PULL_SPEED))
    end
  end
end

return {
  api_version = 1,

  on_death = function(context)
    local centre = context.boss:get_location()
    each_tick(context, WARNING_TICKS, function(tick)
      context.world:spawn_particle_at_location(centre, SWIRL)
      if tick == WARNING_TICKS then pull_in(context, centre) end
    end)
  end,
}

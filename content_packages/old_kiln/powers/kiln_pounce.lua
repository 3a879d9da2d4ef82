-- A hound leaps past the front line, at whoever hangs back.

-- @include parts/kiln_telegraphs.inc

local SHORTEST_LEAP = 5
local SPEED_PER_BLOCK = 0.16
local LIFT = 0.4
local FLIGHT_TICKS = 12
local BITE_REACH = 3

local function pounce(context)
  local hound, prey = context.boss, furthest_fighter(context)
  local function distance() return distance_between(hound:get_location(), prey:get_location()) end
  if not prey or distance() < SHORTEST_LEAP then return end

  local leap = towards(context, hound, prey, distance() * SPEED_PER_BLOCK)
  say(context, "&7A hound springs at &f" .. prey.name .. "&7.")
  hound:set_velocity_vector(em.create_vector(leap.x, LIFT, leap.z))
  context.scheduler:run_after(FLIGHT_TICKS, function()
    if distance() <= BITE_REACH then prey:deal_damage_from_boss(1) end
  end)
end

return while_fighting(40, 140, pounce)

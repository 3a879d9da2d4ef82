-- Now and then a hit makes the boss stand at the hub of a wheel of smoke with one spoke missing.
-- Five seconds later the spokes catch fire.

-- @include includes/basics.inc

local CHANCE = 0.1
local GLOBAL_COOLDOWN_TICKS = 400
local ROOTED_TICKS = 202
local WARNING_TICKS = 100
local FIRE_TICKS = 100
local BURN_INTERVAL_TICKS = 2
local SPOKES = 16
local SPOKE_LENGTH = 14
local POINT_REACH = 0.5
local DAMAGE_PER_POINT = 1
local DRAW_INTERVAL_TICKS = 20
local SMOKE = { particle = "LARGE_SMOKE", amount = 6, x = 0.2, y = 0.5, z = 0.2 }
local FLAME = { particle = "FLAME", amount = 12, x = 0.2, y = 0.5, z = 0.2 }

-- The points of every spoke but the safe one, at foot level. Each has a twin 1 above it.
local function lay_wheel(hub)
  local safe, points = math.random(SPOKES), {}
  for spoke = 1, SPOKES do
    local angle = 2 * math.pi * spoke / SPOKES
    if spoke ~= safe then
      for blocks = 0, SPOKE_LENGTH do
        -- A bare table serves as a location in the boss's world, and is half the size.
        local x, z = hub.x + blocks * math.cos(angle), hub.z + blocks * math.sin(angle)
        table.insert(points, { x = x, y = hub.y, z = z })
      end
    end
  end
  return points
end

local function draw(context, wheel, particle)
  for _, point in ipairs(wheel) do context.world:spawn_particle_at_location(point, particle) end
end

-- The spokes crowd together near the hub, so it hurts most there.
local function burn(victim, wheel)
  local feet = victim.current_location
  -- Feet are as near to a point's twin as the place 1 below them is to the point.
  for _, place in ipairs({ feet, shifted(feet, 0, -1, 0) }) do
    for _, point in ipairs(wheel) do
      if within_box(place, point, POINT_REACH) then victim:deal_custom_damage(DAMAGE_PER_POINT) end
    end
  end
end

local function burn_all(context, hub, wheel)
  local reach, height = SPOKE_LENGTH + POINT_REACH, 1 + POINT_REACH
  for _, victim in ipairs(context.entities:get_entities_in_box(hub, reach, height, reach)) do
    if not victim.is_elite then burn(victim, wheel) end
  end
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not (roll(CHANCE) and take_cooldowns(context, nil, GLOBAL_COOLDOWN_TICKS)) then return end
    context.boss:set_ai_enabled(false, ROOTED_TICKS)

    local hub = context.boss:get_location()
    local wheel = lay_wheel(hub)
    each_tick(context, WARNING_TICKS + FIRE_TICKS, function(tick)
      local alight = tick > WARNING_TICKS
      if tick % DRAW_INTERVAL_TICKS == 1 then draw(context, wheel, alight and FLAME or SMOKE) end
      if alight and tick % BURN_INTERVAL_TICKS == 0 then burn_all(context, hub, wheel) end
    end)
  end,
}

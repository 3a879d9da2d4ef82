-- Now and then a hit makes the boss stand still and breathe a long jet of fire at where the
-- attacker was. Smoke shows its path for two seconds first.

-- @include includes/basics.inc

local CHANCE = 0.25
local COOLDOWN_TICKS = 400
local GLOBAL_COOLDOWN_TICKS = 300
local WARNING_TICKS = 40
local FIRE_TICKS = 60
local DYING_DOWN_TICKS = 20
local TOTAL_TICKS = WARNING_TICKS + FIRE_TICKS + DYING_DOWN_TICKS
local POINTS = 40
local POINT_SPACING = 0.5
local POINT_REACH = 0.5
local DAMAGE_PER_TICK = 1
local DRAW_INTERVAL_TICKS = 5
local SMOKE = { particle = "SMOKE", amount = 6, x = 0.3, y = 0.3, z = 0.3 }
local FLAME = { particle = "FLAME", amount = 10, x = 0.3, y = 0.3, z = 0.3 }

local function lay_jet(context)
  local origin, jet = context.boss:get_location(), {}
  local step = towards(context, origin, context.player, POINT_SPACING)
  for index = 1, POINTS do jet[index] = moved_along(origin, step, index) end
  return jet
end

local function draw(context, jet, particle)
  for index = 1, POINTS, 2 do context.world:spawn_particle_at_location(jet[index], particle) end
end

local function is_in_jet(jet, feet)
  for _, point in ipairs(jet) do
    if within_box(feet, point, POINT_REACH) then return true end
  end
  return false
end

local function burn(context, jet)
  local middle, reach = jet[POINTS / 2], POINTS / 2 * POINT_SPACING + POINT_REACH
  for _, victim in ipairs(context.entities:get_entities_in_box(middle, reach, reach, reach)) do
    if is_in_jet(jet, victim.current_location) then victim:deal_custom_damage(DAMAGE_PER_TICK) end
  end
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not (roll(CHANCE) and take_cooldowns(context, COOLDOWN_TICKS)) then return end
    -- It holds the boss's other powers back, but does not wait for them.
    context.cooldowns:set_global(GLOBAL_COOLDOWN_TICKS)
    context.boss:set_ai_enabled(false, TOTAL_TICKS)

    local jet = lay_jet(context)
    each_tick(context, TOTAL_TICKS, function(tick)
      local alight = tick > WARNING_TICKS and tick <= WARNING_TICKS + FIRE_TICKS
      if tick % DRAW_INTERVAL_TICKS == 1 then draw(context, jet, alight and FLAME or SMOKE) end
      if alight then burn(context, jet) end
    end)
  end,
}

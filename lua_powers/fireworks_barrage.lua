-- Now and then a hit makes the boss hang in the air and fire volleys of rockets, some at players
-- and some at random.

-- @include includes/basics.inc
-- @include includes/shooting.inc

local CHANCE = 0.25
local COOLDOWN_TICKS = 600
local GLOBAL_COOLDOWN_TICKS = 400
local LIFT_HEIGHT = 10
local VOLLEYS = 11
local VOLLEY_INTERVAL_TICKS = 10
local BARRAGE_TICKS = VOLLEYS * VOLLEY_INTERVAL_TICKS
local STRAYS_PER_VOLLEY = 2
local RANGE = 20
local SPEED = 0.5
local FLIGHT_POWER = 10
local BULLSEYE_RADIUS = 0.01
local COLORS = { "RED", "WHITE", "BLUE" }

local function launch(context, origin, velocity)
  local rocket = { power = FLIGHT_POWER, velocity = velocity, colors = COLORS }
  return context.world:spawn_fireworks_at_location(origin, rocket)
end

local function blow_crater(context, centre)
  local blocks = {}
  for x = -1, 1 do
    for y = -1, 1 do
      for z = -1, 1 do table.insert(blocks, shifted(centre, x, y, z)) end
    end
  end
  context.world:generate_fake_explosion(blocks, centre)
end

local function launch_at(context, origin, mark)
  local rocket = launch(context, origin, towards(context, origin, mark, SPEED))
  if not rocket then return end
  -- It flies straight and at one speed, so there is only one tick on which it can be on the mark.
  local flight_ticks = math.floor(distance_between(origin, mark) / SPEED + 0.5)
  context.scheduler:run_after(flight_ticks, function()
    if rocket:is_valid() and distance_between(rocket:get_location(), mark) <= BULLSEYE_RADIUS then
      rocket:detonate()
      blow_crater(context, mark)
    end
  end)
end

local function volley(context)
  local origin = context.boss:get_location()
  for _ = 1, STRAYS_PER_VOLLEY do
    launch(context, origin, em.create_vector(random_spread(1), random_spread(1), random_spread(1)))
  end
  for _, player in ipairs(fighters_within(context, RANGE)) do
    launch_at(context, origin, player:get_eye_location())
  end
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not roll(CHANCE) then return end
    if not take_cooldowns(context, COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS) then return end

    local boss = context.boss
    local start = boss:get_location()
    boss:set_ai_enabled(false, BARRAGE_TICKS)
    if boss.entity_type ~= "GHAST" then lift_boss(context, LIFT_HEIGHT) end
    repeat_times(context, VOLLEYS, VOLLEY_INTERVAL_TICKS, function() volley(context) end)
    context.scheduler:run_after(BARRAGE_TICKS, function() boss:teleport_to_location(start) end)
  end,
}

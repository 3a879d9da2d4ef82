-- Once a minute in combat, the boss stands still and chases one player with a beam that bounces off
-- blocks. It aims half a second behind them, so they are safe while they keep moving.

-- @include includes/basics.inc
-- @include includes/combat_loop.inc

local COOLDOWN_TICKS = 1200
local GLOBAL_COOLDOWN_TICKS = 400
local RANGE = 60
local PULSES = 31
local PULSE_INTERVAL_TICKS = 2
local WARNING_PULSES = 5
local LAG_PULSES = 5
local STEPS = 120
local STEP_LENGTH = 0.5
local BEAM_REACH = 1
local DAMAGE_PER_STEP = 1
local STEPS_PER_PARTICLE = 4
local WARNING = { particle = "DUST", red = 80, green = 80, blue = 80 }
local LIGHT = { particle = "DUST", red = 80, green = 220, blue = 255 }

-- The step turned back on each axis where a block is in the way; on all three at a bare corner.
local function reflected(context, point, step)
  local function sign(x, y, z)
    return context.world:is_passable_at_location(shifted(point, x, y, z)) and 1 or -1
  end
  local x, y, z = sign(step.x, 0, 0), sign(0, step.y, 0), sign(0, 0, step.z)
  if x + y + z == 3 then x, y, z = -1, -1, -1 end
  return em.create_vector(x * step.x, y * step.y, z * step.z)
end

local function trace_beam(context, mark)
  local point, beam = context.boss:get_location():add(0, 1, 0), {}
  local step = towards(context, point, mark, STEP_LENGTH)
  for index = 1, STEPS do
    local ahead = moved_along(point, step, 1)
    if not context.world:is_passable_at_location(ahead) then
      step = reflected(context, point, step)
      ahead = moved_along(point, step, 1)
    end
    point, beam[index] = ahead, ahead
  end
  return beam
end

local function draw(context, beam, particle)
  for index = 1, STEPS, STEPS_PER_PARTICLE do
    context.world:spawn_particle_at_location(beam[index], particle)
  end
end

-- The beam flares wherever it meets a player, and a flare burns all who stand in it.
local function burn(context, beam)
  local entities, reach = context.entities, BEAM_REACH
  for _, player in ipairs(context.players:all_players_in_world()) do
    for _, point in ipairs(beam) do
      if within_box(player.current_location, point, reach) then
        for _, victim in ipairs(entities:get_entities_in_box(point, reach, reach, reach)) do
          victim:deal_custom_damage(DAMAGE_PER_STEP)
        end
      end
    end
  end
end

local function chase(context, player)
  local boss, trail = context.boss, {}
  boss:set_ai_enabled(false, PULSES * PULSE_INTERVAL_TICKS)
  repeat_times(context, PULSES, PULSE_INTERVAL_TICKS, function(pulse)
    trail[pulse] = player:get_location()
    if not player:is_alive() or distance_between(boss:get_location(), trail[pulse]) > RANGE then
      boss:set_ai_enabled(true)
      return false
    end
    local beam = trace_beam(context, trail[math.max(1, pulse - LAG_PULSES)])
    draw(context, beam, pulse > WARNING_PULSES and LIGHT or WARNING)
    if pulse > WARNING_PULSES then burn(context, beam) end
  end)
end

local function look_for_mark(context)
  -- This runs on every tick, so the cheapest test comes first.
  if not context.cooldowns:local_ready() then return end
  local player = pick_player(context, RANGE)
  if player and take_cooldowns(context, COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS) then
    chase(context, player)
  end
end

return {
  api_version = 1,

  on_enter_combat = function(context)
    start_combat_loop(context, 1, look_for_mark)
  end,

  on_exit_combat = stop_combat_loop,
}

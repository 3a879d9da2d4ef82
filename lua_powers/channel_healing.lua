-- In combat, the boss stops to heal a wounded elite nearby, until that one is nearly well.

-- @include includes/basics.inc
-- @include includes/combat_loop.inc

local SEARCH_INTERVAL_TICKS = 40
local SEARCH_RANGE = 20
local CHANNEL_RANGE = 25
local WOUNDED_SHARE = 0.8
local CHECK_INTERVAL_TICKS = 2
local HEAL_INTERVAL_TICKS = 20
local HEALTH_PER_LEVEL = 0.5
local COOLDOWN_TICKS = 20
local DRAW_INTERVAL_TICKS = 10

local function is_wounded(elite)
  return elite:is_alive() and elite:get_health() / elite:get_maximum_health() <= WOUNDED_SHARE
end

local function find_patient(context)
  for _, elite in ipairs(context.entities:get_nearby_entities(SEARCH_RANGE, "elites")) do
    if is_wounded(elite) and not elite:is_healing() then return elite end
  end
end

local function draw_beam(context, from, to)
  local step = towards(context, from, to, 1)
  for blocks = 1, distance_between(from, to) do
    local point = moved_along(from, step, blocks):add(0, 1, 0)
    context.world:spawn_particle_at_location(point, "HAPPY_VILLAGER")
  end
end

local function end_channel(context, patient)
  context.scheduler:cancel_task(context.state.channel)
  context.state.channel = nil
  patient:set_healing(false)
  context.boss:set_ai_enabled(true)
  context.cooldowns:set_local(COOLDOWN_TICKS)
end

local function begin_channel(context, patient)
  local boss = context.boss
  local dose, ticks = boss.level * HEALTH_PER_LEVEL, 0
  patient:set_healing(true)
  boss:set_ai_enabled(false)
  context.state.channel = context.scheduler:run_every(CHECK_INTERVAL_TICKS, function()
    local from, to = boss:get_location(), patient:get_location()
    if not is_wounded(patient) or distance_between(from, to) > CHANNEL_RANGE then
      return end_channel(context, patient)
    end
    if ticks % DRAW_INTERVAL_TICKS == 0 then draw_beam(context, from, to) end
    if ticks % HEAL_INTERVAL_TICKS == 0 then patient:restore_health(dose) end
    ticks = ticks + CHECK_INTERVAL_TICKS
  end)
end

local function look_for_patient(context)
  if context.state.channel or not context.cooldowns:local_ready() then return end
  local patient = find_patient(context)
  if patient then begin_channel(context, patient) end
end

return {
  api_version = 1,

  on_enter_combat = function(context)
    start_combat_loop(context, SEARCH_INTERVAL_TICKS, look_for_patient)
  end,

  on_exit_combat = stop_combat_loop,
}

-- A bombardment: five seconds of attack from the air, begun by chance when the dragon passes over
-- a player. A boss that is no dragon is always taken to be flying.

-- @include dragon.inc

local BOMBARDMENT = {
  LOOK_INTERVAL_TICKS = 5,
  CHANCE = 0.1,
  TICKS = 100,
  START_REACH = 10,
  AIM_REACH = 200,
  HEIGHT = 100,
  MOST_TARGETS = 20,
  PHASES = { HOVER = true, CIRCLING = true, STRAFING = true },
}

local function is_flying(phase)
  return phase == nil or BOMBARDMENT.PHASES[phase] == true
end

local function fighters_in_range(context)
  return fighters_around(context, BOMBARDMENT.AIM_REACH, BOMBARDMENT.HEIGHT)
end

-- For rapid fire, in which a crowd takes turns: a shot at each would overrun the budget of work.
local function volley_targets(context)
  local fighters = fighters_in_range(context)
  if #fighters <= BOMBARDMENT.MOST_TARGETS then return fighters end
  local state, targets = context.state, {}
  for place = 1, BOMBARDMENT.MOST_TARGETS do
    state.last_target = (state.last_target or 0) % #fighters + 1
    targets[place] = fighters[state.last_target]
  end
  return targets
end

-- The two points that are `drop` below the boss, and `spread` to its left and to its right.
local function under_wings(context, drop, spread)
  local centre = context.boss:get_location()
  local yaw = math.rad(centre.yaw)
  local x, z = math.cos(yaw) * spread, math.sin(yaw) * spread
  return { shifted(centre, x, -drop, z), shifted(centre, -x, -drop, -z) }
end

-- The hooks of a power that calls `bomb(context)` at each interval of a bombardment.
local function bombardment(cooldown_ticks, global_cooldown_ticks, interval_ticks, bomb)
  return watching_power(BOMBARDMENT.LOOK_INTERVAL_TICKS, function(context)
    local boss, loop = context.boss, context.state.combat_loop
    local phase = boss:get_ender_dragon_phase()
    -- Once it has come down, the dragon bombs no more until the next fight.
    if not is_flying(phase) then return stop_combat_loop(context) end
    if phase == "HOVER" or not roll(BOMBARDMENT.CHANCE) then return end
    if #fighters_around(context, BOMBARDMENT.START_REACH, BOMBARDMENT.HEIGHT) == 0 then return end
    if not take_cooldowns(context, cooldown_ticks, global_cooldown_ticks) then return end

    boss:play_sound_at_self("entity.ender_dragon.growl", 5)
    repeat_times(context, BOMBARDMENT.TICKS / interval_ticks, interval_ticks, function()
      if context.state.combat_loop ~= loop then return false end
      if not is_flying(boss:get_ender_dragon_phase()) then return false end
      bomb(context)
    end)
  end)
end

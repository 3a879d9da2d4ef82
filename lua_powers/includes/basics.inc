-- What nearly every power wants: players to aim at, cooldowns, chance, directions and timing.

local function is_fighter(player)
  return player.game_mode == "SURVIVAL" or player.game_mode == "ADVENTURE"
end

local function fighters_within(context, range)
  local fighters = {}
  for _, player in ipairs(context.boss:get_nearby_players(range)) do
    if is_fighter(player) then table.insert(fighters, player) end
  end
  return fighters
end

local function roll(chance)
  return math.random() < chance
end

-- Starts the power's own cooldown and the boss's global one, if both are ready, and says whether
-- it did. A cooldown that is nil is neither checked nor started.
local function take_cooldowns(context, local_ticks, global_ticks)
  local cooldowns = context.cooldowns
  if local_ticks and not cooldowns:local_ready() then return false end
  if global_ticks and not cooldowns:global_ready() then return false end
  if local_ticks then cooldowns:set_local(local_ticks) end
  if global_ticks then cooldowns:set_global(global_ticks) end
  return true
end

-- A whole number from -reach to reach - 1.
local function random_offset(reach)
  return math.random(-reach, reach - 1)
end

-- Any number from -reach to reach.
local function random_spread(reach)
  return (2 * math.random() - 1) * reach
end

-- A new location. The `add` method changes the one that it is called on.
local function shifted(location, x, y, z)
  return em.create_location(location.x + x, location.y + y, location.z + z, location.world)
end

local function moved_along(location, vector, times)
  return shifted(location, vector.x * times, vector.y * times, vector.z * times)
end

local function random_spot_around(location, reach)
  return shifted(location, random_offset(reach), 0, random_offset(reach))
end

local function distance_between(from, to)
  if from.world ~= to.world then return math.huge end
  return math.sqrt((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2 + (to.z - from.z) ^ 2)
end

local function within_box(location, centre, reach)
  return math.abs(location.x - centre.x) <= reach
    and math.abs(location.z - centre.z) <= reach
    and math.abs(location.y - centre.y) <= reach
end

-- The vector of this length from one location towards another; zero if they coincide.
local function towards(context, from, to, length)
  local options = { normalize = true, multiplier = length }
  return context.vectors:get_vector_between_locations(from, to, options)
end

-- Calls `step(run)` for each run from 1 to `runs`: first on the next tick, then at each interval.
-- A step ends the series early by returning false.
local function repeat_times(context, runs, interval_ticks, step)
  local run, task = 0, nil
  task = context.scheduler:run_every(interval_ticks, function()
    run = run + 1
    if step(run) == false or run >= runs then context.scheduler:cancel_task(task) end
  end)
end

-- Calls `step(tick)` on each of the next `ticks` ticks, counting from 1.
local function each_tick(context, ticks, step)
  repeat_times(context, ticks, 1, step)
end

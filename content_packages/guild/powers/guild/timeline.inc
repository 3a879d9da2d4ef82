-- The instructor, and its time. Drills are coroutines: one leads, and any number run beside it.

local SIGHT = 64
local PULSE_TICKS = 3

local context, boss, usual_look
local now, interruptions = 0, 0
local threads, leader, running = {}, nil, nil

local function begin(first_context, look)
  context, boss, usual_look = first_context, first_context.boss, look or "CRIT"
end

local function health()
  return boss:get_health() / boss:get_maximum_health()
end

local function fighters()
  local found = {}
  for _, player in ipairs(boss:get_nearby_players(SIGHT)) do
    local mode = player.game_mode
    if mode == "SURVIVAL" or mode == "ADVENTURE" then table.insert(found, player) end
  end
  return found
end

local function wait(ticks)
  coroutine.yield(ticks)
end

-- Runs `action` beside the drill, from the next tick or after `delay`.
local function meanwhile(action, delay)
  local thread = { body = coroutine.create(action), wakes = now + (delay or 0) }
  table.insert(threads, thread)
  return thread
end

-- Drops the drill under way for `action`.
local function lead_with(action, delay)
  if leader then leader.over = true end
  leader = meanwhile(action, delay)
end

local function is_leading()
  return leader ~= nil
end

local function is_beside_the_drill()
  return running ~= leader
end

-- A span is a number of ticks from now, or a function that is true while it lasts, or nil for ever.
local function lasting(span)
  if type(span) == "function" then return span end
  local ends = now + (span or math.huge)
  return function() return now < ends end
end

-- Beside the drill, calls `action(count)` after each `interval` of the span.
local function every(interval, span, action)
  local lasts = lasting(span)
  meanwhile(function()
    for count = 1, math.huge do
      wait(interval)
      if not lasts() then return end
      action(count)
    end
  end)
end

-- A class's interrupts and roots pause a boss's powers but not its cooldowns. So a cooldown that
-- is renewed before it ends can only have run out during such a pause.
local function was_interrupted()
  local lapsed = now > 0 and context.cooldowns:local_ready("trial_pulse")
  context.cooldowns:set_local(PULSE_TICKS, "trial_pulse")
  if lapsed then interruptions = interruptions + 1 end
  return lapsed
end

local function advance()
  now = now + 1
  for index = 1, #threads do
    running = threads[index]
    if not running.over and running.wakes <= now then
      local sound, ticks = coroutine.resume(running.body)
      if not sound then error(ticks, 0) end
      if ticks then running.wakes = now + ticks else running.over = true end
    end
  end
  for index = #threads, 1, -1 do
    if threads[index].over then table.remove(threads, index) end
  end
end

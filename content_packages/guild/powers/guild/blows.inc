-- Attacks. Each is drawn on the floor for long enough to walk out of, and only then lands.
--
-- `how` is a table of effects (see effects.inc), and may also give:
--   weight   the damage, where 1 is a hit of an ordinary elite of this level; 0 for none
--   slower   more ticks of warning
--   look     the particle
--   moving   true if the instructor fights on during the warning

-- An instructor's `damageMultiplier` is low, so that its unannounced attacks are mere jabs.
local JABS_IN_A_BLOW = 20
local REACTION_TICKS = 22
local TICKS_PER_BLOCK = 5
local DRAW_TICKS = 5
local REMINDER_TICKS = 30
local POOL_TICKS = 20
local POOL_WEIGHT = 0.35
local SAFE_LOOK = "HAPPY_VILLAGER"
local BRAND, BRAND_FACTOR = "trial_brand", 1.5

local boosts = {}

-- Stands still on the floor, facing the pupil, for so long. It does not wait.
local function plant(ticks)
  boss:teleport_to_location(me())
  boss:face_direction_or_location(challenger())
  boss:set_ai_enabled(false, ticks)
end

local function pause(ticks)
  plant(ticks)
  wait(ticks)
end

-- The instructor's blows weigh `factor` times as much for the span. It may be a function.
local function empower(factor, span)
  table.insert(boosts, { factor = factor, lasts = lasting(span) })
end

local function might()
  local most = 1
  for index = #boosts, 1, -1 do
    local factor = boosts[index].factor
    if boosts[index].lasts() then
      most = math.max(most, type(factor) == "function" and factor() or factor)
    else
      table.remove(boosts, index)
    end
  end
  return most
end

-- `script:damage` is the one call that takes a multiplier, and it finds its victims by place.
local function wound(player, weight)
  local at = player:get_eye_location()
  local spot = string.format("same_as_boss,%.2f,%.2f,%.2f,0,0", at.x, at.y - 0.5, at.z)
  local target = { targetType = "LOCATION", location = spot }
  local zone = context.script:zone({ shape = "SPHERE", radius = 0.1, Target = target })
  if player:has_tag(BRAND) then weight = weight * BRAND_FACTOR end
  context.script:damage(zone:full_target(), 1, weight * might() * JABS_IN_A_BLOW)
end

-- Lands on each fighter who `is_caught`, and says whether anyone was.
local function land(is_caught, how, usual_weight)
  local weight, anyone = how.weight or usual_weight, false
  for _, player in ipairs(fighters()) do
    if is_caught(player) then
      anyone = true
      if weight > 0 then wound(player, weight) end
      for _, effect in ipairs(how) do effect(player) end
    end
  end
  return anyone
end

local function inside(shape)
  return function(player) return covers(shape, place_of(player)) end
end

local function warning_ticks(blocks, how)
  local ticks = REACTION_TICKS + TICKS_PER_BLOCK * blocks + (how.slower or 0)
  return math.ceil(ticks / DRAW_TICKS) * DRAW_TICKS
end

-- A mark that an interrupt has hidden is shown again, for long enough to be noticed.
local function warn(shape, look, ticks, how)
  local stands = not (how.moving or is_beside_the_drill())
  if stands then plant(ticks) end
  boss:play_sound_at_self("BLOCK_NOTE_BLOCK_BELL", 1, 0.7)
  local left, seen = ticks, interruptions
  while left > 0 do
    draw(shape, look)
    wait(DRAW_TICKS)
    left = left - DRAW_TICKS
    if seen < interruptions then
      left, seen = math.max(left, REMINDER_TICKS), interruptions
      if stands then plant(left) end
    end
  end
end

local function burst(shape)
  for _, zone in ipairs(shape) do
    context.world:spawn_particle_at_location(zone.destination or zone.origin, "EXPLOSION")
  end
  boss:play_sound_at_self("ENTITY_PLAYER_ATTACK_STRONG", 1, 0.8)
end

-- One blow on the shape. Returns whether it caught anyone.
local function strike(shape, how)
  how = how or {}
  warn(shape, how.look or usual_look, warning_ticks(shape.depth, how), how)
  burst(shape)
  return land(inside(shape), how, 1)
end

-- A blow on each shape, `interval` apart, so that their warnings overlap. An entry may be a
-- function, which gives the shape when its time comes. Returns how many caught anyone.
local function ripple(shapes, interval, how)
  local caught, left = 0, #shapes
  for _, shape in ipairs(shapes) do
    meanwhile(function()
      if strike(type(shape) == "function" and shape() or shape, how) then caught = caught + 1 end
      left = left - 1
    end)
    if how and how.moving then wait(interval) else pause(interval) end
  end
  while left > 0 do wait(DRAW_TICKS) end
  return caught
end

-- A `ripple` of so many shapes, each made by `aim(number)` at the last moment.
local function barrage(count, interval, aim, how)
  local shapes = {}
  for number = 1, count do shapes[number] = function() return aim(number) end end
  return ripple(shapes, interval, how)
end

-- A blow on all of the floor but a green circle. Returns whether it caught anyone.
local function all_but(centre, radius, how)
  how = how or {}
  local shape = disc(reachable(pupil(), centre), radius)
  hint("&aInto the green!")
  local way_in = math.max(distance(pupil(), centre) - radius, 0)
  warn(shape, SAFE_LOOK, warning_ticks(way_in + 2, how), how)
  boss:spawn_particles_at_location(me(), how.look or usual_look, 200, 8, 0.5, 8)
  return land(function(player) return not shelters(shape, player) end, how, 1)
end

local function pulse(shape, look, lasts, action)
  for drawn = 0, math.huge, DRAW_TICKS do
    if not lasts() then return end
    draw(shape, look)
    if drawn % POOL_TICKS == 0 then action() end
    wait(DRAW_TICKS)
  end
end

-- After its warning, ground that hurts once a second for the span. It does not wait.
local function pool(shape, span, how)
  how = how or {}
  local look = how.look or usual_look
  meanwhile(function()
    warn(shape, look, warning_ticks(shape.depth, how), how)
    pulse(shape, look, lasting(span), function() land(inside(shape), how, POOL_WEIGHT) end)
  end)
end

-- Green ground that gives its effects once a second for the span. It does not wait.
local function blessing(centre, radius, span, how)
  local shape, lasts = disc(reachable(pupil(), centre), radius), lasting(span)
  local function is_within(player) return shelters(shape, player) end
  meanwhile(function()
    pulse(shape, SAFE_LOOK, lasts, function() land(is_within, how, 0) end)
  end)
end

-- A sign hangs over the pupil for so long, wherever they go. Returns where they then stand.
local function stalk(ticks, look)
  for _ = DRAW_TICKS, ticks, DRAW_TICKS do
    boss:spawn_particles_at_location(pupil():add(0, 2.4, 0), look or usual_look, 6, 0.2, 0.1, 0.2)
    wait(DRAW_TICKS)
  end
  return pupil()
end

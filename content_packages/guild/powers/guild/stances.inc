-- How an instructor takes the pupil's hits: guards, openings, and spells that hits can break.

local OPENING_FACTOR = 1.5
local BARRIER_FACTOR = 0.25
local SHAKE_BLOCKS, DAZE_TICKS = 5, 120

local stances, hits_taken = {}, 0

-- Each hit in the span is multiplied by `rule(player, event)`, or by `rule` if it is a number.
local function guard(rule, span, look)
  local lasts = lasting(span)
  table.insert(stances, { rule = rule, lasts = lasts })
  if span then
    every(10, lasts, function()
      boss:spawn_particles_at_location(me():add(0, 1, 0), look or "ENCHANT", 12, 0.5, 0.6, 0.5)
    end)
  end
end

local function meet_hit(event, player)
  hits_taken = hits_taken + 1
  for index = #stances, 1, -1 do
    local rule = stances[index].rule
    if stances[index].lasts() then
      event:multiply_damage_amount(type(rule) == "function" and rule(player, event) or rule)
    else
      table.remove(stances, index)
    end
  end
end

-- A rule for hits from the side on which the pupil stands now.
local function frontal(factor)
  local from, ahead = me(), from_me(1)
  return function(player)
    local at, here = place_of(player), me()
    local forward = (at.x - here.x) * (ahead.x - from.x) + (at.z - here.z) * (ahead.z - from.z)
    return forward > 0 and factor or 1
  end
end

local function from_beyond(blocks, factor)
  return function(player) return distance(me(), place_of(player)) > blocks and factor or 1 end
end

local function from_within(blocks, factor)
  return function(player) return distance(me(), place_of(player)) <= blocks and factor or 1 end
end

-- A span that lasts until the instructor has taken so many more hits, or for `ticks` at most.
local function until_hit(hits, ticks)
  local last, lasts = hits_taken + hits, lasting(ticks)
  return function() return hits_taken < last and lasts() end
end

-- Blunts the next hits. Returns its span.
local function barrier(hits, ticks)
  -- A hit is counted before it is met, so the guard has to outlast the span by one.
  guard(BARRIER_FACTOR, until_hit(hits + 1, ticks), "END_ROD")
  return until_hit(hits, ticks)
end

-- Stands open for so long, taking more damage.
local function falter(ticks)
  hint("&aAn opening!")
  guard(OPENING_FACTOR, ticks, "ANGRY_VILLAGER")
  pause(ticks)
end

-- Stands still for so long, and returns how many hits it took.
local function count_hits(ticks)
  local before = hits_taken
  pause(ticks)
  return hits_taken - before
end

-- Casts for so long, unless so many hits break the spell. Returns whether it was finished.
local function channel(ticks, hits)
  local unbroken = until_hit(hits)
  for done = 0, ticks - 1, 10 do
    challenger():show_boss_bar("&eBreak the spell", "YELLOW", "SOLID", 10)
    boss:spawn_particles_at_location(me():add(0, 1, 0), usual_look, 4 + done / 5, 0.4, 0.8, 0.4)
    pause(10)
    if not unbroken() then return false end
  end
  return true
end

-- Two minions that interrupt in turn would keep an instructor silent for the whole trial.
local function shake_off_minions()
  for _, mob in ipairs(context.entities:get_nearby_entities(SHAKE_BLOCKS)) do
    if not (mob.is_player or mob.is_elite) then
      mob:push_relative_to(me(), 0.8, 0, 0.3, 0)
      mob:set_awareness_enabled(false, DAZE_TICKS)
    end
  end
end

local function grow(scale, ticks)
  boss:set_scale(scale, ticks)
end

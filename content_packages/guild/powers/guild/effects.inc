-- What a blow or a blessing does to whoever it catches, besides damage.

-- All of an instructor's healing together, as a share of its health, so that every trial ends.
local healing_left = 0.4

-- The instructor regains a share of its health.
local function mend(share)
  share = math.min(share, healing_left, 1 - health())
  if share <= 0 then return end
  healing_left = healing_left - share
  boss:restore_health(share * boss:get_maximum_health())
  boss:spawn_particles_at_location(me():add(0, 2, 0), "HEART", 4, 0.4, 0.2, 0.4)
end

-- From their own height, or one shove after another would lift them over the wall.
local function shove(strength)
  return function(player)
    local source = me():add(0, player:get_location().y - home().y, 0)
    player:push_relative_to(source, strength, 0, 0.3, 0)
  end
end

local function haul(strength)
  return shove(-strength)
end

local function toss(strength)
  return function(player) player:set_velocity_vector(em.create_vector(0, strength, 0)) end
end

local function potion(effect, ticks, amplifier)
  return function(player) player:apply_potion_effect(effect, ticks, amplifier or 0) end
end

local function slow(ticks)
  return potion("SLOWNESS", ticks)
end

local function weaken(ticks)
  return potion("WEAKNESS", ticks)
end

local function root(ticks)
  return potion("SLOWNESS", ticks, 6)
end

local function ignite(ticks)
  return function(player) player:set_fire_ticks(ticks) end
end

-- They glow, and every blow on them weighs more.
local function brand(ticks)
  return function(player)
    player:add_tag(BRAND, ticks)
    player:apply_potion_effect("GLOWING", ticks)
  end
end

local function is_branded()
  return challenger():has_tag(BRAND)
end

local function drain(share)
  return function() mend(share) end
end

local function soothe(share)
  return function(player) player:restore_health(share * player:get_maximum_health()) end
end

-- Gives an effect to the pupil at once, with no blow.
local function give(effect)
  effect(challenger())
end

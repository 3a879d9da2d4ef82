-- Now and then a hit makes the boss stand still and spray snowballs at where the attacker was.
-- Each one that lands slows its victim more than the last.

-- @include includes/basics.inc
-- @include includes/shooting.inc

local COOLDOWN_TICKS = 300
local GLOBAL_COOLDOWN_TICKS = 140
local ROOTED_TICKS = 120
local FIRST_SPRAY_TICK = 60
local SNOWBALLS_PER_TICK = 10
local SPEED = 1
local SNOWBALL = { gravity = false, duration = 60 }
local CHILL_TICKS = 140
local FROST_PER_TICK = 3
local STACK_TICKS = 100

-- Each boss runs this file anew, so these are its own.
local snowballs = {} -- The uuids of the last spray, to tell them from other powers' shots.
local stacks = {} -- By a player's uuid: the `count` of hits, and the `expiry` task that forgets it.

local function scattered(aim)
  return shifted(aim, random_spread(0.5), random_spread(0.25), random_spread(0.5))
end

local function warn(context, origin, aim)
  local gust = scattered(aim)
  local flake = { particle = "CLOUD", amount = 0, x = gust.x, y = gust.y, z = gust.z, speed = 1 }
  context.world:spawn_particle_at_location(origin, flake)
end

local function spray(context, origin, aim)
  for _ = 1, SNOWBALLS_PER_TICK do
    local snowball = shoot_along(context, "SNOWBALL", origin, scattered(aim), SPEED, SNOWBALL)
    if snowball then snowballs[snowball.uuid] = true end
  end
end

local function add_stack(context, uuid)
  local stack = stacks[uuid] or { count = 0 }
  if stack.expiry then context.scheduler:cancel_task(stack.expiry) end
  stack.count = stack.count + 1
  stack.expiry = context.scheduler:run_after(STACK_TICKS, function() stacks[uuid] = nil end)
  stacks[uuid] = stack
  return stack.count
end

local function chill(context, player)
  player:apply_potion_effect("SLOWNESS", CHILL_TICKS, add_stack(context, player.uuid))
  each_tick(context, CHILL_TICKS, function() player:add_visual_freeze_ticks(FROST_PER_TICK) end)
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not take_cooldowns(context, COOLDOWN_TICKS) then return end
    -- It holds the boss's other powers back, but does not wait for them.
    context.cooldowns:set_global(GLOBAL_COOLDOWN_TICKS)
    context.boss:set_ai_enabled(false, ROOTED_TICKS)
    snowballs = {}

    local aim = towards(context, context.boss, context.player, 1)
    each_tick(context, ROOTED_TICKS, function(tick)
      local origin = context.boss:get_location():add(0, 1, 0)
      if tick < FIRST_SPRAY_TICK then return warn(context, origin, aim) end
      spray(context, origin, aim)
    end)
  end,

  on_player_damaged_by_boss = function(context)
    local projectile = context.event.projectile
    if projectile and snowballs[projectile.uuid] then chill(context, context.player) end
  end,
}

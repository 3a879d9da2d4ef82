-- Now and then a hit makes a monster send up one rocket for each player who has hurt it. Each
-- bursts into arrows that fly every way.

-- @include includes/basics.inc
-- @include includes/shooting.inc

local CHANCE = 0.15
local LAUNCH_HEIGHT = 3
local LAUNCH_REACH = 4
local LAUNCH_TRIES = 5
local UP = em.create_vector(0, 1, 0)
local CLIMB_SPEED = 0.5
local FUSE_TICKS = 30
local ARROWS_PER_ROCKET = 30
-- More at once, as a crowd would set off, overrun the budget of work.
local MOST_ROCKETS = 20

local function find_launch_spot(context)
  for _ = 1, LAUNCH_TRIES do
    local x, z = math.random(-LAUNCH_REACH, LAUNCH_REACH), math.random(-LAUNCH_REACH, LAUNCH_REACH)
    local spot = context.boss:get_location():add(x, LAUNCH_HEIGHT, z)
    if context.world:is_passthrough_at_location(spot) then return spot end
  end
end

local function burst(context, rocket)
  context.state.rockets = context.state.rockets - 1
  local centre = rocket:get_location()
  rocket:remove()
  for _ = 1, ARROWS_PER_ROCKET do
    local velocity = em.create_vector(random_spread(1), random_spread(1), random_spread(1))
    local speed = math.sqrt(velocity.x ^ 2 + velocity.y ^ 2 + velocity.z ^ 2)
    shoot_along(context, "ARROW", centre, velocity, speed)
  end
end

local function launch_rocket(context)
  local spot = find_launch_spot(context)
  if not spot then return end
  local options = { gravity = false, glowing = true }
  local rocket = shoot_along(context, "SPECTRAL_ARROW", spot, UP, CLIMB_SPEED, options)
  if not rocket then return end
  context.state.rockets = context.state.rockets + 1
  context.scheduler:run_after(FUSE_TICKS, function() burst(context, rocket) end)
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not (context.boss.is_monster and roll(CHANCE)) then return end
    context.state.rockets = context.state.rockets or 0
    local room = MOST_ROCKETS - context.state.rockets
    for _ = 1, math.min(context.boss:get_damager_count(), room) do launch_rocket(context) end
  end,
}

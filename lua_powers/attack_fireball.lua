-- While it has a target, a monster hurls a fireball at the feet of everyone nearby every eight
-- seconds.

-- @include includes/basics.inc
-- @include includes/shooting.inc

local VOLLEY_INTERVAL_TICKS = 160
local RANGE = 20
local BLOCKS_AHEAD = 1
local STARTING_SPEED = 0.01 -- A fireball gathers speed by itself.
local FIREBALL = { yield = 3, incendiary = true }

local function volley(context)
  for _, player in ipairs(fighters_within(context, RANGE)) do
    local origin = muzzle(context, player, BLOCKS_AHEAD)
    local aim = towards(context, origin, player:get_location(), 1)
    shoot_along(context, "FIREBALL", origin, aim, STARTING_SPEED, FIREBALL)
  end
end

return {
  api_version = 1,

  on_boss_target_changed = function(context)
    if context.boss.is_monster then
      volley_while_targeting(context, VOLLEY_INTERVAL_TICKS, volley)
    end
  end,
}

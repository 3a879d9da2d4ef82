-- Where shots come from, and when.

-- @include basics.inc

-- Shoots from any place, in a direction. `options` are those of `summon_projectile`.
local function shoot_along(context, projectile, origin, direction, speed, options)
  options = options or {}
  options.spawn_at_origin = true
  local destination = moved_along(origin, direction, 1)
  return context.boss:summon_projectile(projectile, origin, destination, speed, options)
end

-- The place 1 above the boss's feet and `ahead` blocks towards the player.
local function muzzle(context, player, ahead)
  local feet = context.boss:get_location()
  local way = towards(context, feet, player:get_location(), ahead)
  return shifted(feet, way.x, 1 + way.y, way.z)
end

-- Calls `volley` at each interval until the boss has no target. It does nothing while an earlier
-- call is still at work, so a change of target does not double the fire.
local function volley_while_targeting(context, interval_ticks, volley)
  local state = context.state
  if state.volleys then return end
  state.volleys = context.scheduler:run_every(interval_ticks, function()
    if context.boss:get_target_player() then return volley(context) end
    context.scheduler:cancel_task(state.volleys)
    state.volleys = nil
  end)
end

-- Moves the boss straight up, if there is room. It stays there only while its AI is off.
local function lift_boss(context, height)
  local above = context.boss:get_location():add(0, height, 0)
  if context.world:is_air_at_location(above) then context.boss:teleport_to_location(above) end
end

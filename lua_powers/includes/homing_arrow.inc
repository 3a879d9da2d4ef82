-- An arrow that bends towards a player.

-- @include basics.inc

local STEER_INTERVAL_TICKS = 10
local HOMING_RANGE = 30

local function chest_of(player)
  return player:get_eye_location():add(0, -0.5, 0)
end

-- Returns false once the arrow has lost its mark.
local function steer(context, arrow, player, strength)
  if not (arrow:is_valid() and player:is_alive()) or arrow:is_on_ground() then return false end
  local here, mark = arrow:get_location(), chest_of(player)
  if distance_between(here, mark) >= HOMING_RANGE then return false end
  local velocity, turn = arrow:get_velocity(), towards(context, here, mark, strength)
  arrow:set_velocity_vector(moved_along(velocity, turn, 1))
  return true
end

-- `flight` has the arrow's `speed`, the speed that each turn adds as `steer`, and `homing_ticks`.
-- It sets out along `way`, or with none straight at the player's chest.
local function shoot_homing_arrow(context, origin, player, flight, way)
  local mark = way and moved_along(origin, way, 1) or chest_of(player)
  local arrow = context.boss:summon_projectile(
    "ARROW", origin, mark, flight.speed, { spawn_at_origin = true, gravity = false }
  )
  if not arrow then return end
  local age, task = 0, nil
  task = context.scheduler:run_repeating(STEER_INTERVAL_TICKS, STEER_INTERVAL_TICKS, function()
    age = age + STEER_INTERVAL_TICKS
    if age < flight.homing_ticks and steer(context, arrow, player, flight.steer) then return end
    arrow:set_gravity(true)
    context.scheduler:cancel_task(task)
  end)
end

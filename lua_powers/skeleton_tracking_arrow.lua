-- Once it has seen a player, the boss looses an arrow that follows its mark every three seconds.

local SHOT_INTERVAL_TICKS = 60
local RANGE = 20
local SPEED = 1
local STEER = 0.1
local STEER_INTERVAL_TICKS = 10
local HOMING_TICKS = 1200
local HOMING_RANGE = 30

local function is_fighter(player)
  return player.game_mode == "SURVIVAL" or player.game_mode == "ADVENTURE"
end

local function aim_point(player)
  return player:get_eye_location():add(0, -0.5, 0)
end

local function home_in(context, arrow, player)
  local age, task = 0, nil
  task = context.scheduler:run_repeating(STEER_INTERVAL_TICKS, STEER_INTERVAL_TICKS, function()
    age = age + STEER_INTERVAL_TICKS
    local way = context.vectors:get_vector_between_locations(arrow:get_location(), aim_point(player))
    local distance = math.sqrt(way.x ^ 2 + way.y ^ 2 + way.z ^ 2)
    if age >= HOMING_TICKS or distance >= HOMING_RANGE or not (arrow:is_valid() and player:is_alive()) then
      arrow:set_gravity(true)
      context.scheduler:cancel_task(task)
      return
    end
    local velocity, turn = arrow:get_velocity(), context.vectors:normalize_vector(way)
    arrow:set_velocity_vector(em.create_vector(
      velocity.x + turn.x * STEER, velocity.y + turn.y * STEER, velocity.z + turn.z * STEER
    ))
  end)
end

local function shoot(context)
  local boss = context.boss
  for _, player in ipairs(boss:get_nearby_players(RANGE)) do
    if is_fighter(player) then
      local ahead = context.vectors:get_vector_between_locations(boss, player, { normalize = true })
      local origin = boss:get_location():add(2 * ahead.x, 1, 2 * ahead.z)
      local options = { spawn_at_origin = true, gravity = false }
      local arrow = boss:summon_projectile("ARROW", origin, aim_point(player), SPEED, options)
      if arrow then home_in(context, arrow, player) end
      return
    end
  end
end

return {
  api_version = 1,

  on_boss_target_changed = function(context)
    if context.state.shooting then return end
    context.state.shooting = true
    context.scheduler:run_every(SHOT_INTERVAL_TICKS, shoot)
  end,
}

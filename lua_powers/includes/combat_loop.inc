-- A task that runs for as long as the boss is in combat: start it in `on_enter_combat`, and stop
-- it in `on_exit_combat`.

local function stop_combat_loop(context)
  if context.state.combat_loop then context.scheduler:cancel_task(context.state.combat_loop) end
  context.state.combat_loop = nil
end

local function start_combat_loop(context, interval_ticks, step)
  stop_combat_loop(context)
  context.state.combat_loop = context.scheduler:run_every(interval_ticks, step)
end

-- The first player in range who is not a spectator, or nil.
local function pick_player(context, range)
  for _, player in ipairs(context.boss:get_nearby_players(range)) do
    if player.game_mode ~= "SPECTATOR" then return player end
  end
end

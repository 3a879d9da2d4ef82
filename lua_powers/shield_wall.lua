-- Now and then a hit makes the boss shield three of its four sides. Players must find the open
-- one, or wear a shield down.

local CHANCE = 0.1
local COOLDOWN_TICKS = 1200
local GLOBAL_COOLDOWN_TICKS = 140

local function try_to_raise(context)
  local cooldowns = context.cooldowns
  if not (cooldowns:local_ready() and cooldowns:global_ready()) then return end
  if math.random() >= CHANCE then return end
  cooldowns:set_local(COOLDOWN_TICKS)
  cooldowns:set_global(GLOBAL_COOLDOWN_TICKS)
  context.boss:initialize_shield_wall(math.random(4))
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    local boss, event = context.boss, context.event
    if not boss:shield_wall_is_active() then
      try_to_raise(context)
    elseif boss:shield_wall_absorb_damage(context.player, event.damage_amount) then
      event:cancel_event()
    end
  end,

  on_exit_combat = function(context)
    context.boss:deactivate_shield_wall()
  end,
}

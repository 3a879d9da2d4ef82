-- Now and then a hit makes the boss shield three of its four sides. Players must find the open
-- one, or wear a shield down.

-- @include includes/basics.inc

local CHANCE = 0.1
local COOLDOWN_TICKS = 1200
local GLOBAL_COOLDOWN_TICKS = 140

local function try_to_raise(context)
  if roll(CHANCE) and take_cooldowns(context, COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS) then
    context.boss:initialize_shield_wall(math.random(4))
  end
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

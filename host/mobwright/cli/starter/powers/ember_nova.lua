-- A hit makes the boss gather heat, and soon after scorch every player who is still close.

local RADIUS = 5
local DAMAGE = 6
local WARNING_TICKS = 40
local COOLDOWN_TICKS = 200

---@param context Context
local function scorch(context)
  context.boss:spawn_particle_at_self("EXPLOSION")
  for _, player in ipairs(context.boss:get_nearby_players(RADIUS)) do
    player:deal_custom_damage(DAMAGE)
  end
end

---@type Power
return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not context.cooldowns:check_local("nova", COOLDOWN_TICKS) then return end
    context.boss:send_message("&6The air begins to shimmer. Get back!")
    context.scheduler:run_after(WARNING_TICKS, scorch)
  end,
}

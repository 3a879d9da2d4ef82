-- The warden draws back its rake, and drags in everyone who is still in front of it.

-- @include parts/kiln_telegraphs.inc

local WARNING_TICKS = 25
local LENGTH = 12
local RADIUS = 4
local PULL_SPEED = -1
local LIFT = 0.3

local function wind_up(context)
  local warden, target = context.boss, furthest_fighter(context)
  if not target then return end

  local wedge = wedge_towards(context, target, LENGTH, RADIUS)
  say(context, "&6The long rake swings out towards &f" .. target.name .. "&6.")
  telegraph(context, wedge, "CRIT", WARNING_TICKS, function()
    warden:play_sound_at_self("ENTITY_PLAYER_ATTACK_SWEEP")
    for _, player in ipairs(fighters_in(context, wedge)) do
      player:deal_damage_from_boss(1)
      player:push_relative_to(warden, PULL_SPEED, 0, LIFT, 0)
    end
  end)
end

local power = while_fighting(60, 120, wind_up)
local start_raking = power.on_enter_combat

function power.on_enter_combat(context)
  say(context, "&6The kiln door grinds open. Someone has been keeping the fire.")
  start_raking(context)
end

return power

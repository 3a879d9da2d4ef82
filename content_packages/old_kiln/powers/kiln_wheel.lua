-- At half health the glazier throws two new hands on her wheel, and they climb down.

-- @include parts/kiln_telegraphs.inc

local HEALTH_SHARE = 0.5
local SIDES = { -2, 2 }

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    local glazier = context.boss
    local left = glazier:get_health() - context.event:get_damage_amount()
    if context.state.thrown or left <= 0 then return end
    if left > HEALTH_SHARE * glazier:get_maximum_health() then return end

    context.state.thrown = true
    say(context, '&d"Up, my dears. You are not even dry."')
    for _, side in ipairs(SIDES) do
      local options = { level = glazier.level, add_as_reinforcement = true, silent = true }
      local spot = glazier:get_location():add(0, 0, side)
      context.world:spawn_custom_boss_at_location("kiln_wet_hand.yml", spot, options)
    end
  end,
}

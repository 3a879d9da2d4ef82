-- The vault sheds bricks, on the spot where each player stands.

-- @include parts/kiln_telegraphs.inc

local WARNING_TICKS = 25
local RADIUS = 2

local function shed_bricks(context)
  say(context, "&7Mortar trickles from the vault.")
  for _, target in ipairs(fighters_within(context, ROOM_RANGE)) do
    local spot = circle_at(target:get_location(), RADIUS)
    telegraph(context, spot, "WHITE_ASH", WARNING_TICKS, function()
      context.world:play_sound_at_location(spot.origin, "BLOCK_DEEPSLATE_BRICKS_BREAK")
      context.world:terrain_impact_at_location(spot.origin, { radius = RADIUS })
      for _, player in ipairs(fighters_in(context, spot)) do player:deal_damage_from_boss(1) end
    end)
  end
end

return while_fighting(90, 150, shed_bricks)

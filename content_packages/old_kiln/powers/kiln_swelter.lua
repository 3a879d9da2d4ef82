-- Heat that nobody can dodge, and that grows with each wave: the fight must not drag on.

-- @include parts/kiln_telegraphs.inc

local FIRST_SHARE = 0.3
local GROWTH = 0.15
local HAZE = { particle = "ASH", amount = 120, x = 6, y = 2, z = 6 }

local function swelter(context)
  local state, script = context.state, context.script
  state.share = state.share and state.share + GROWTH or FIRST_SHARE
  say(context, "&cA wave of heat rolls through the room.")
  context.boss:spawn_particle_at_self(HAZE)
  script:damage(script:target({ targetType = "NEARBY_PLAYERS", range = ROOM_RANGE }), 0, state.share)
end

return while_fighting(30, 130, swelter)

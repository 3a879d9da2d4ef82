-- The glazier throws a pot at someone's feet. It leaves a pool that bites whoever stays in it.

-- @include parts/kiln_telegraphs.inc

local FLIGHT_TICKS = 30
local RADIUS = 2.5
local BITES = 4
local BITE_INTERVAL_TICKS = 20

local function spill(context, pool)
  context.world:play_sound_at_location(pool.origin, "BLOCK_DECORATED_POT_SHATTER")
  telegraph(context, pool, "WITCH", BITES * BITE_INTERVAL_TICKS)
  repeat_times(context, BITES, BITE_INTERVAL_TICKS, function()
    for _, player in ipairs(fighters_in(context, pool)) do
      player:deal_damage_from_boss(1)
      player:apply_potion_effect("SLOWNESS", BITE_INTERVAL_TICKS)
    end
  end)
end

local function throw_pot(context)
  local fighters = fighters_within(context, ROOM_RANGE)
  if #fighters == 0 then return end

  local target = fighters[math.random(#fighters)]
  local pool = circle_at(target:get_location(), RADIUS)
  say(context, "&dA pot of hot glaze sails towards &f" .. target.name .. "&d.")
  telegraph(context, pool, "CRIT", FLIGHT_TICKS, function() spill(context, pool) end)
end

return while_fighting(30, 100, throw_pot)

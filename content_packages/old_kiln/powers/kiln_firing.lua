-- The heart fires the whole room. Only the draught from the flue, drawn in green, stays cool.

-- @include parts/kiln_telegraphs.inc

local FIRST_TICKS = 50
local INTERVAL_TICKS = 200
local WARNING_TICKS = 70
local DRAUGHT_RADIUS = 3
local DRAUGHT_DISTANCE = 5
local BURN_TICKS = 60
local BLAST = { particle = "FLAME", amount = 400, x = 7, y = 1, z = 7, speed = 0.05 }

local function fire(context, draught)
  local sheltered, burnt = {}, false
  for _, player in ipairs(fighters_in(context, draught)) do sheltered[player.uuid] = true end
  context.boss:spawn_particle_at_self(BLAST)
  context.boss:play_sound_at_self("ITEM_FIRECHARGE_USE")
  for _, player in ipairs(fighters_within(context, ROOM_RANGE)) do
    if not sheltered[player.uuid] then
      burnt = true
      player:deal_damage_from_boss(1)
      player:set_fire_ticks(BURN_TICKS)
    end
  end
  if not burnt then say(context, "&aThe fire roars past, and finds nobody.") end
end

local function build_heat(context)
  -- Measured from the middle of the room, so that the draught is never inside a wall.
  local way = context.vectors:rotate_vector({ x = DRAUGHT_DISTANCE }, 0, math.random(360))
  local spot = moved_along(context.entities:get_boss_spawn_location(), way, 1)
  local draught = circle_at(spot, DRAUGHT_RADIUS)
  say(context, "&4The bricks glow white. &aGet into the green draught!")
  context.boss:set_ai_enabled(false, WARNING_TICKS)
  telegraph(context, draught, "HAPPY_VILLAGER", WARNING_TICKS, function() fire(context, draught) end)
end

return {
  api_version = 1,

  on_spawn = function(context)
    say(context, "&4The last shards fall away. The fire inside needs no shell.")
    context.scheduler:run_repeating(FIRST_TICKS, INTERVAL_TICKS, build_heat)
  end,
}

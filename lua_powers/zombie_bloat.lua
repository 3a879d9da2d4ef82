-- Now and then a hit makes the boss swell up, and for a moment become a giant, which throws aside
-- all who stand close. It does no damage.

-- @include includes/basics.inc

local CHANCE = 0.2
local GLOBAL_COOLDOWN_TICKS = 200
local SWELL_TICKS = 41
local ROOTED_FROM_TICK = 21
local GIANT_TICKS = 10
local RANGE = 15
local REACH = 4
local THROW_SPEED = 2
local LIFT_SPEED = 1
local FUMES = { particle = "TOTEM_OF_UNDYING", amount = 8, x = 1, y = 1, z = 1 }

local function throw_aside(context, centre)
  for _, entity in ipairs(context.entities:get_nearby_entities(RANGE)) do
    local feet = entity.current_location
    local close = math.abs(feet.x - centre.x) <= REACH and math.abs(feet.z - centre.z) <= REACH
    if close and entity.game_mode ~= "SPECTATOR" then
      local away = towards(context, centre, feet, THROW_SPEED)
      entity:set_velocity_vector(em.create_vector(away.x, LIFT_SPEED, away.z))
    end
  end
end

local function bloat(context)
  local centre = context.boss:get_location()
  throw_aside(context, centre)
  local giant = context.world:spawn_entity_at_location("GIANT", centre, { duration = GIANT_TICKS })
  if giant then giant:set_ai_enabled(false) end
  context.boss:play_sound_at_self("entity.zombie.ambient", 2, 0.5)
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not (roll(CHANCE) and take_cooldowns(context, nil, GLOBAL_COOLDOWN_TICKS)) then return end

    each_tick(context, SWELL_TICKS, function(tick)
      context.boss:spawn_particle_at_self(FUMES)
      if tick == ROOTED_FROM_TICK then
        context.boss:set_ai_enabled(false, SWELL_TICKS + GIANT_TICKS - tick)
      elseif tick == SWELL_TICKS then
        bloat(context)
      end
    end)
  end,
}

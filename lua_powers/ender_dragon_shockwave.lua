-- On the ground, the dragon sends a wave through the earth that breaks it and hurls away whoever
-- stands there. One quarter of the circle is spared: the one where no embers rise beforehand.

-- @include includes/landed.inc

local COOLDOWN_TICKS = 1200
local GLOBAL_COOLDOWN_TICKS = 600
local LANDED_TICKS = 180
local WARNING_TICKS = 60
local WARNING_INTERVAL_TICKS = 10
local WARNING_SPOKES = 10
local WARNING_DISTANCES = { 6, 12, 19, 27 }
local RADIUS = 30
local ARC_RADIANS = 1.5 * math.pi
local MOST_TURN_RADIANS = 2
local DEPTH = 9
local HEIGHT = 3
local DAMAGE = 20
local THROW_SPEED = 3
local UNBREAKABLE_RESISTANCE = 7
local EMBERS = { particle = "SOUL_FIRE_FLAME", amount = 20, x = 1.5, y = 0.1, z = 1.5 }

-- The first solid block under the column that is this far from the centre, if there is one.
local function ground_at(context, centre, x, z)
  local block = shifted(centre, x, 0, z)
  block.y = math.floor(block.y)
  for _ = 0, DEPTH do
    if not context.world:is_passthrough_at_location(block) then return block end
    block.y = block.y - 1
  end
end

local function show_warning(context, turn)
  local centre = context.boss:get_location()
  for spoke = 1, WARNING_SPOKES do
    local angle = turn + ARC_RADIANS * (spoke - 0.5) / WARNING_SPOKES
    for _, distance in ipairs(WARNING_DISTANCES) do
      local x, z = math.cos(angle) * distance, math.sin(angle) * distance
      local block = ground_at(context, centre, x, z)
      if block then context.world:spawn_particle_at_location(block:add(0, 1, 0), EMBERS) end
    end
  end
end

-- Whether the front is at this column on this tick of the wave. It covers a block a tick.
local function is_on_front(turn, tick, x, z)
  local distance = (x * x + z * z) ^ 0.5
  if distance > tick or (distance <= tick - 1 and tick > 1) then return false end
  return (math.atan2(z, x) - turn) % (2 * math.pi) < ARC_RADIANS
end

local function throw_off(context, centre, entity, feet)
  local away = em.create_location(feet.x, centre.y + 1, feet.z, centre.world)
  if entity.is_player then entity:deal_custom_damage(DAMAGE) end
  entity:set_velocity_vector(towards(context, centre, away, THROW_SPEED))
end

local function strike_the_living(context, centre, turn, tick)
  for _, entity in ipairs(context.entities:get_nearby_entities(tick + DEPTH + HEIGHT)) do
    local feet = entity.current_location
    local x = math.floor(feet.x) - math.floor(centre.x)
    local z = math.floor(feet.z) - math.floor(centre.z)
    local block = is_on_front(turn, tick, x, z) and ground_at(context, centre, x, z)
    local clearance = block and feet.y - (block.y + 1)
    if block and clearance >= 0 and clearance <= HEIGHT and entity.game_mode ~= "SPECTATOR" then
      throw_off(context, centre, entity, feet)
    end
  end
end

local function break_the_ground(context, centre, turn, tick)
  local world, broken = context.world, {}
  for x = -tick, tick do
    for z = -tick, tick do
      local block = is_on_front(turn, tick, x, z) and ground_at(context, centre, x, z)
      if block and world:get_blast_resistance_at_location(block) < UNBREAKABLE_RESISTANCE then
        table.insert(broken, block)
      end
    end
  end
  world:generate_fake_explosion(broken, centre)
end

local function start_wave(context)
  local turn, centre = math.random() * MOST_TURN_RADIANS, nil
  stay_landed(context, LANDED_TICKS, function(tick)
    local wave_tick = tick - WARNING_TICKS
    if wave_tick < 0 then
      if tick % WARNING_INTERVAL_TICKS == 1 then show_warning(context, turn) end
    elseif wave_tick == 0 then
      centre = context.boss:get_location()
      context.boss:play_sound_at_self("entity.generic.explode", 5, 0.5)
    elseif wave_tick <= RADIUS then
      strike_the_living(context, centre, turn, wave_tick)
      break_the_ground(context, centre, turn, wave_tick)
    end
  end)
end

return landed_power(COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS, start_wave)

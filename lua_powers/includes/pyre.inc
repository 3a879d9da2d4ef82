-- A column of fire that smokes, catches, and then widens twice.

-- @include basics.inc

local STAGE_TICKS = 40
local STAGE_REACHES = { 0, 0.5, 3, 5 } -- The first stage is only a warning.
local PYRE_TICKS = STAGE_TICKS * #STAGE_REACHES
local PYRE_HEIGHT = 50
local PYRE_DAMAGE_PER_TICK = 1
local PYRE_DRAW_INTERVAL_TICKS = 10

-- Flames for what burns now, and smoke for what will burn next.
local function draw_pyre(context, centre, stage)
  local function column(particle, reach)
    local puff = { particle = particle, amount = 80, x = reach / 2, y = 3, z = reach / 2 }
    context.world:spawn_particle_at_location(centre, puff)
  end
  if stage > 1 then column("FLAME", STAGE_REACHES[stage]) end
  if stage < #STAGE_REACHES then column("SMOKE", STAGE_REACHES[stage + 1]) end
end

local function burn_in_pyre(victims, centre, reach)
  for _, victim in ipairs(victims) do
    local feet = victim.current_location
    local aside = math.max(math.abs(feet.x - centre.x), math.abs(feet.z - centre.z))
    if aside <= reach and math.abs(feet.y - centre.y) <= PYRE_HEIGHT then
      victim:deal_custom_damage(PYRE_DAMAGE_PER_TICK)
    end
  end
end

-- Lights a pyre at each of the centres, one every `interval_ticks`. They burn only those within
-- `range` of the boss. One task tends them all, since it can then look for victims once a tick.
local function light_pyres(context, centres, interval_ticks, range)
  each_tick(context, (#centres - 1) * interval_ticks + PYRE_TICKS, function(tick)
    local victims = context.entities:get_nearby_entities(range)
    for index, centre in ipairs(centres) do
      local age = tick - (index - 1) * interval_ticks
      local stage = math.ceil(age / STAGE_TICKS)
      if STAGE_REACHES[stage] then
        if age % PYRE_DRAW_INTERVAL_TICKS == 1 then draw_pyre(context, centre, stage) end
        if stage > 1 then burn_in_pyre(victims, centre, STAGE_REACHES[stage]) end
      end
    end
  end)
end

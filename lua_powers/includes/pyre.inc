-- A column of fire that smokes, catches, and then widens twice.

-- @include basics.inc

local STAGE_TICKS = 40
local STAGE_REACHES = { 0, 0.5, 3, 5 } -- The first stage is only a warning.
local PYRE_TICKS = STAGE_TICKS * #STAGE_REACHES
local PYRE_HEIGHT = 50
local PYRE_DAMAGE_PER_TICK = 1
local PYRE_DRAW_INTERVAL_TICKS = 5

-- Flames for what burns now, and smoke for what will burn next.
local function draw_pyre(context, centre, stage)
  local function column(particle, reach)
    local puff = { particle = particle, amount = 40, x = reach / 2, y = 3, z = reach / 2 }
    context.world:spawn_particle_at_location(centre, puff)
  end
  if stage > 1 then column("FLAME", STAGE_REACHES[stage]) end
  if stage < #STAGE_REACHES then column("SMOKE", STAGE_REACHES[stage + 1]) end
end

local function burn_in_pyre(context, centre, reach, boss_range)
  local inside = context.entities:get_entities_in_box(centre, reach, PYRE_HEIGHT, reach)
  for _, victim in ipairs(inside) do
    if distance_between(context.boss:get_location(), victim.current_location) <= boss_range then
      victim:deal_custom_damage(PYRE_DAMAGE_PER_TICK)
    end
  end
end

-- It spares those who are more than `boss_range` from the boss.
local function light_pyre(context, centre, boss_range)
  each_tick(context, PYRE_TICKS, function(tick)
    local stage = math.ceil(tick / STAGE_TICKS)
    if tick % PYRE_DRAW_INTERVAL_TICKS == 1 then draw_pyre(context, centre, stage) end
    if stage > 1 then burn_in_pyre(context, centre, STAGE_REACHES[stage], boss_range) end
  end)
end

-- Now and then a hit makes the boss stand and play a tune while two pillars of fire circle it.
-- The middle is safe.

-- @include includes/basics.inc

local CHANCE = 0.2
local GLOBAL_COOLDOWN_TICKS = 540
local ROOTED_TICKS = 140
local WARNING_TICKS = 20
local ORBIT_RADIUS = 7
local ORBIT_TICKS = 60
local PILLAR_REACH = 2
local PILLAR_HEIGHT = 5
local SEARCH_RANGE = 20 -- Wide enough for a large body that only brushes a pillar.
local DAMAGE_PER_TICK = 1
local NOTE_INTERVAL_TICKS = 5
local TUNE_SEMITONES = { 0, 3, 7, 6, 7, 3, 0, -5 }
local SMOKE = { particle = "LARGE_SMOKE", amount = 10, x = 0.5, y = 2, z = 0.5 }
local FLAME = { particle = "FLAME", amount = 15, x = 0.5, y = 2, z = 0.5 }
local SPARED = {
  CHICKEN = true, COW = true, HORSE = true, LLAMA = true, OCELOT = true, PARROT = true,
  PIG = true, RABBIT = true, SHEEP = true, VILLAGER = true, WOLF = true,
}

local function play_note(context, beat)
  local semitones = TUNE_SEMITONES[beat % #TUNE_SEMITONES + 1]
  context.boss:play_sound_at_self("block.note_block.xylophone", 2, 2 ^ (semitones / 12))
end

local function place_pillars(centre, turns)
  local angle = 2 * math.pi * turns
  local x, z = ORBIT_RADIUS * math.cos(angle), ORBIT_RADIUS * math.sin(angle)
  return { shifted(centre, x, 0, z), shifted(centre, -x, 0, -z) }
end

local function touches(victim, pillar)
  return victim:overlaps_box_at_location(pillar, PILLAR_REACH, PILLAR_HEIGHT, PILLAR_REACH)
end

local function burn(context, pillars)
  for _, victim in ipairs(context.entities:get_nearby_entities(SEARCH_RANGE)) do
    local caught = touches(victim, pillars[1]) or touches(victim, pillars[2])
    if caught and not SPARED[victim.entity_type] then victim:deal_damage(DAMAGE_PER_TICK) end
  end
end

local function dance(context, tick)
  local alight = tick > WARNING_TICKS
  local turns = alight and (tick - WARNING_TICKS) / ORBIT_TICKS or 0
  local pillars = place_pillars(context.boss:get_location(), turns)
  for _, pillar in ipairs(pillars) do
    context.world:spawn_particle_at_location(pillar, alight and FLAME or SMOKE)
  end
  if tick % NOTE_INTERVAL_TICKS == 0 then play_note(context, tick / NOTE_INTERVAL_TICKS - 1) end
  if alight then burn(context, pillars) end
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not (roll(CHANCE) and take_cooldowns(context, nil, GLOBAL_COOLDOWN_TICKS)) then return end
    context.boss:set_ai_enabled(false, ROOTED_TICKS)
    each_tick(context, ROOTED_TICKS, function(tick) dance(context, tick) end)
  end,
}

-- Attacks that are drawn on the floor first, and then land on whoever has not moved.

-- @include includes/basics.inc

local ROOM_RANGE = 24
local REDRAW_TICKS = 5

local function say(context, line)
  context.boss:send_message(line, ROOM_RANGE)
end

local function circle_at(centre, radius)
  return { kind = "dome", origin = centre, radius = radius, border_radius = radius - 1 }
end

-- A wedge along the floor, from the boss towards a player.
local function wedge_towards(context, player, length, radius)
  local tip = context.boss:get_location():add(0, 1, 0)
  local aim = player:get_location()
  aim.y = tip.y
  local far_end = moved_along(tip, towards(context, tip, aim, length), 1)
  return { kind = "cone", origin = tip, destination = far_end, radius = radius }
end

-- Keeps a zone drawn for so long, and then calls `land`.
local function telegraph(context, zone, particle, ticks, land)
  repeat_times(context, ticks / REDRAW_TICKS, REDRAW_TICKS, function()
    context.boss:spawn_particles_in_zone_border(zone, particle, 1, 0, 0, 0, 0, 0.6)
  end)
  if land then context.scheduler:run_after(ticks, land) end
end

local function fighters_in(context, zone)
  local fighters = {}
  for _, player in ipairs(context.boss:get_nearby_players_in_zone(zone)) do
    if is_fighter(player) then table.insert(fighters, player) end
  end
  return fighters
end

local function furthest_fighter(context)
  local here, furthest, longest = context.boss:get_location(), nil, -1
  for _, player in ipairs(fighters_within(context, ROOM_RANGE)) do
    local distance = distance_between(here, player:get_location())
    if distance > longest then furthest, longest = player, distance end
  end
  return furthest
end

-- The hooks of a power that attacks at intervals, for as long as its boss is in combat.
local function while_fighting(first_ticks, interval_ticks, attack)
  return {
    api_version = 1,

    on_enter_combat = function(context)
      context.state.attacks = context.scheduler:run_repeating(first_ticks, interval_ticks, attack)
    end,

    on_exit_combat = function(context)
      if context.state.attacks then context.scheduler:cancel_task(context.state.attacks) end
    end,
  }
end

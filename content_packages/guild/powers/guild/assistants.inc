-- The people, beasts and props that an instructor calls in: the bosses named `guild_<kind>.yml`.

local STAY_TICKS = 400
local MOST_ASSISTANTS = 6

local assistants, wards = {}, {}

local function living(group)
  local found = {}
  for _, member in ipairs(group) do
    if member:is_alive() then table.insert(found, member) end
  end
  return found
end

-- One of the kind at a place, or at each of a list of places. Returns them as a group, which is
-- short if the arena is crowded already.
local function call(kind, places, ticks)
  local group, file = {}, "guild_" .. kind .. ".yml"
  assistants = living(assistants)
  for _, place in ipairs(places.x and { places } or places) do
    if #assistants >= MOST_ASSISTANTS then break end
    place = reachable(me(), place)
    local member = context.world:spawn_reinforcement_at_location(file, place, ticks or STAY_TICKS)
    if member then
      context.world:spawn_particle_at_location(place, "POOF", 12)
      table.insert(assistants, member)
      table.insert(group, member)
    end
  end
  return group
end

-- A span that lasts while any of the group is left.
local function standing(group)
  return function() return #living(group) > 0 end
end

-- Where those that are left stand.
local function places_of(group)
  local places = {}
  for index, member in ipairs(living(group)) do places[index] = place_of(member) end
  return places
end

local function dismiss(group)
  for _, member in ipairs(living(group)) do member:remove_elite() end
end

-- Spars on until the span is over, or for `ticks` at most. Returns whether it is over.
local function outlast(span, ticks)
  local patient = lasting(ticks)
  while span() and patient() do wait(10) end
  return not span()
end

-- Shows a thread from the instructor to each of the group, for as long as they last.
local function tether(group, look)
  every(10, standing(group), function()
    for _, place in ipairs(places_of(group)) do
      for _, point in ipairs(along(me(), place, 5, distance(me(), place) / 6)) do
        context.world:spawn_particle_at_location(point:add(0, 1.2, 0), look or usual_look)
      end
    end
  end)
end

-- The group bears this share of each hit on the instructor, in equal parts.
local function share_wounds(group, share)
  tether(group)
  guard(function(_, event)
    if event.is_damage_transfer then return 1 end
    local bearers = living(group)
    for _, member in ipairs(bearers) do
      event:transfer_damage(member, event:get_damage_amount() * share / #bearers)
    end
    return 1 - share
  end, standing(group))
end

-- The instructor bears this share of each hit on the group.
local function intercede(group, share)
  tether(group)
  for _, member in ipairs(group) do wards[member.uuid] = share end
end

local function meet_hit_on_assistant(event)
  local share = wards[event.entity.uuid]
  if not share or event.is_damage_transfer then return end
  event:transfer_damage(boss, event:get_damage_amount() * share)
  event:multiply_damage_amount(1 - share)
end

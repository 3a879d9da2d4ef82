-- Runs a test's lines once, at the first hit of a player.

local function figure(number)
  return tostring(math.floor(number * 1000 + 0.5) / 1000 + 0)
end

-- Logs values. A place or a vector is "x,y,z", and a list of entities is their types.
local function tell(...)
  local values = table.pack(...)
  for index = 1, values.n do
    local value = values[index]
    if type(value) == "number" then
      value = figure(value)
    elseif type(value) == "table" and value.x then
      value = figure(value.x) .. "," .. figure(value.y) .. "," .. figure(value.z)
    elseif type(value) == "table" then
      local items = {}
      for place, item in ipairs(value) do items[place] = item.entity_type or item end
      value = value.entity_type or "[" .. table.concat(items, ",") .. "]"
    end
    values[index] = tostring(value)
  end
  print(table.concat(values, " "))
end

-- An offset from where the boss spawns.
local function at(x, y, z)
  return em.create_location(0.5 + x, 64 + y, 0.5 + z)
end

return {
  api_version = 1,
  on_spawn = function(context) context.state.spawn_event = context.event end,
  on_boss_damaged_by_player = function(context)
    if context.state.ran then return end
    context.state.ran = true
    local boss, player, world = context.boss, context.player, context.world
    local after = context.scheduler.run_after
    -- LINES
  end,
}

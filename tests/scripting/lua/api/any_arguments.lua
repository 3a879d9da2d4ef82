-- Makes one call at each hit of a player: the one whose number the test has put in a cooldown.

local function at(x, y, z)
  return em.create_location(0.5 + x, 64 + y, 0.5 + z)
end

local function gone(entity)
  entity:remove()
  return entity
end

local function killed(entity)
  entity:deal_damage(1e9)
  return entity
end

local function nested(depth)
  local value = { x = 1 }
  for _ = 1, depth do value = { value, current_location = depth < 9 and value } end
  return value
end

local function cyclic(key)
  local value = { x = 1, y = 64, z = 1 }
  value[key] = value
  return value
end

-- Lua has no userdata of its own here, so any is an object of Python's.
local function holds_userdata(value, depth)
  if type(value) ~= "table" or depth == 0 then return type(value) == "userdata" end
  local seen = 0
  for key, field in pairs(value) do
    if holds_userdata(key, 0) or holds_userdata(field, depth - 1) then return true end
    seen = seen + 1
    if seen > 200 then break end
  end
  return false
end

local function judge(ok, ...)
  if not ok and type((...)) ~= "string" then return "an error that is a " .. type((...)) end
  if holds_userdata({ ... }, 3) then return "an object of Python's" end
  return ok and "returned" or "raised " .. ...
end

local function calls(context)
  local boss, player, world, script = context.boss, context.player, context.world, context.script
  local function pig() return world:spawn_entity_at_location("pig", at(0, 0, 5)) end
  local function minion() return world:spawn_reinforcement_at_location("minion", at(3, 0, 0)) end
  local function shot(kind) return world:spawn_entity_at_location(kind, at(0, 9, 5)) end
  local function plain(entity) return world:get_entity(entity.uuid) end
  local function riding(vehicle) return boss:set_mount(vehicle) and boss:get_mount() end
  local function nugget() return world:spawn_fake_gold_nugget_at_location(at(1, 1, 0), { x = 1 }) end
  local SELF = { targetType = "SELF" }
  local function zone() return script:zone({ shape = "SPHERE", radius = 3, Target = SELF }) end
  local function way() return script:relative_vector({ SourceTarget = SELF, DestinationTarget = SELF }) end
  return {
    -- CALLS
  }
end

return {
  api_version = 1,
  on_spawn = function(context) context.state.spawn_event = context.event end,
  on_boss_damaged_by_player = function(context)
    local number = context.cooldowns:local_remaining("call")
    if number == 0 then return end
    context.cooldowns:set_local(0, "call")
    local ok, method, arguments = pcall(calls(context)[number])
    if not arguments then return print("verdict: " .. judge(ok, method)) end
    assert(type(method) == "function", "the subject has no such method")
    -- Twice, since two huge numbers may add up to infinity.
    for _ = 1, 2 do
      print("verdict: " .. judge(pcall(method, table.unpack(arguments, 1, arguments.n))))
    end
  end,
}

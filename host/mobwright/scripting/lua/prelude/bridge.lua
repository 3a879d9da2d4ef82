-- Carries values between scripts and the host. wire.py describes the format.
--
-- The host's objects stay in this file's locals: scripts only ever see Lua values.

local host, parts = ...
local budget, order, as_location = parts.budget, parts.order, parts.em.as_location
local before_host_call = budget.before_host_call
local TABLE, END, FUNCTION = host.TABLE, host.END, host.FUNCTION
local LOCATION, VECTOR = host.LOCATION, host.VECTOR
local OTHER = { table = host.A_TABLE, ["function"] = host.A_FUNCTION, thread = host.A_THREAD }

local MAX_DEPTH = 16
local MAX_TOKENS = 200000

local bridge = { instance = nil }
local handles = setmetatable({}, { __mode = "k" })

-- From a script to the host. Each writer appends to `out` after `n`, and returns the new count.

local function scalar(value)
  local kind = type(value)
  if kind == "table" or kind == "function" or kind == "thread" then return OTHER[kind] end
  return value
end

local function put_scalar(out, n, value)
  out[n + 1] = scalar(value)
  return n + 1
end

local function put_location(out, n, value)
  if type(value) ~= "table" then return put_scalar(out, n, value) end
  if type(value.current_location) == "table" then value = value.current_location end
  out[n + 1], out[n + 2] = LOCATION, scalar(value.world)
  out[n + 3], out[n + 4], out[n + 5] = scalar(value.x), scalar(value.y), scalar(value.z)
  out[n + 6], out[n + 7] = scalar(value.yaw), scalar(value.pitch)
  return n + 7
end

local function put_vector(out, n, value)
  if type(value) ~= "table" then return put_scalar(out, n, value) end
  if type(value.direction) == "table" then value = value.direction end
  out[n + 1], out[n + 2] = VECTOR, scalar(value.x or value[1])
  out[n + 3], out[n + 4] = scalar(value.y or value[2]), scalar(value.z or value[3])
  return n + 4
end

local function put_function(out, n, callback)
  local instance = bridge.instance
  instance.last_callback = instance.last_callback + 1
  instance.callbacks[instance.last_callback] = callback
  out[n + 1], out[n + 2] = FUNCTION, instance.last_callback
  out[n + 3] = debug.getinfo(callback, "S").linedefined
  return n + 3
end

local function put_any(out, n, value, depth)
  if type(value) == "function" then return put_function(out, n, value) end
  if type(value) ~= "table" or depth == 0 then return put_scalar(out, n, value) end
  if handles[value] then
    out[n + 1] = handles[value]
    return n + 1
  end
  if n > MAX_TOKENS then error("the table is too large to pass to the game", 0) end
  n = n + 1
  out[n] = TABLE
  for key, field in next, value do
    if (type(key) == "string" or type(key) == "number") and key ~= "add" then
      out[n + 1] = key
      n = put_any(out, n + 1, field, (depth or MAX_DEPTH) - 1)
    end
  end
  out[n + 1] = END
  return n + 1
end

local WRITERS = { s = put_scalar, l = put_location, v = put_vector, a = put_any }

function bridge.flatten(value, depth)
  local out = {}
  return table.unpack(out, 1, put_any(out, 0, value, depth))
end

-- From the host to a script.

local readers = {}

local function read(tag, ...)
  return readers[tag](...)
end
bridge.read = read

local function from_host(request, ...)
  before_host_call()
  return read(request(...))
end

local function invoke(handle, member, ...)
  local values, out, n = { ... }, {}, 0
  for index, put in ipairs(member.writers) do n = put(out, n, values[index]) end
  budget.refund_tokens(n)
  return from_host(host.invoke, handle, member.declared, table.unpack(out, 1, n))
end

-- The members of one kind of API table, asked for one by one as scripts first use them.
local function new_metatable()
  local members = {}

  local function look_up(self, key)
    before_host_call()
    local declared, form, codes = host.member(handles[self], key)
    if declared == "stop" then budget.stop(form) end
    if not declared then return nil end
    local writers = {}
    for code in string.gmatch(codes, ".") do writers[#writers + 1] = WRITERS[code] end
    members[key] = { declared = declared, form = form, writers = writers }
    return members[key]
  end

  local function index(self, key)
    local member = members[key] or (type(key) == "string" and #key <= 64 and look_up(self, key))
    if not member then return nil end
    local handle, value = handles[self], nil
    if member.form == "method" then
      value = function(...)
        if rawequal((...), self) then return invoke(handle, member, select(2, ...)) end
        return invoke(handle, member, ...)
      end
    else
      value = from_host(host.invoke, handle, member.declared)
    end
    if member.form ~= "live" then rawset(self, key, value) end
    return value
  end

  local function all_pairs(self)
    for _, key in ipairs(from_host(host.member_names, handles[self])) do local _ = self[key] end
    return order.raw_pairs(self)
  end

  return { __index = index, __pairs = all_pairs, __metatable = false }
end

local metatables, wrappers_made = {}, 0

function readers.wrapper(kind, handle)
  metatables[kind] = metatables[kind] or new_metatable()
  local wrapper = setmetatable({}, metatables[kind])
  wrappers_made = wrappers_made + 1
  handles[wrapper], order.serials[wrapper] = handle, wrappers_made
  return wrapper
end

function readers.context(kind, handle)
  local context = readers.wrapper(kind, handle)
  context.state = bridge.instance.state
  return context
end

function readers.value(value)
  return value
end

function readers.vector(x, y, z)
  return { x = x, y = y, z = z }
end

function readers.location(world, x, y, z, yaw, pitch, dx, dy, dz)
  return as_location({
    world = world, x = x, y = y, z = z, yaw = yaw, pitch = pitch,
    direction = { x = dx, y = dy, z = dz },
  })
end

-- Items come one at a time, so that the memory limit is checked between them.
local function pull(items)
  budget.before_next_item()
  return read(host.next_item(items))
end

function readers.list(items, count)
  local list = {}
  for index = 1, count do list[index] = pull(items) end
  return list
end

function readers.map(items, count)
  local map = {}
  for _ = 1, count do
    local key = pull(items)
    map[key] = pull(items)
  end
  return map
end

function readers.values(items, count)
  return table.unpack(readers.list(items, count), 1, count)
end

function readers.error(message)
  local position = budget.position()
  error(position and position .. ": " .. message or message, 0)
end

-- What is past one of the game's limits is reported with its line, and the script goes on.
function readers.refused(handle, reason)
  return from_host(host.refused, handle, reason, budget.position())
end

readers.stop = budget.stop

return bridge

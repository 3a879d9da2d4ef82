-- Carries values between scripts and the host. wire.py describes the format.
--
-- The host's objects stay in this file's locals: scripts only ever see Lua values.

local host, parts = ...
local budget, order, as_location = parts.budget, parts.order, parts.em.as_location
local before_host_call, refund_tokens = budget.before_host_call, budget.refund_tokens
local type, rawequal, rawset, select, unpack = type, rawequal, rawset, select, table.unpack
local setmetatable, metatable_of = setmetatable, debug.getmetatable
local rad, sin, cos = math.rad, math.sin, math.cos
local TABLE, END, FUNCTION = host.TABLE, host.END, host.FUNCTION
local LOCATION, VECTOR = host.LOCATION, host.VECTOR
local OTHER = { table = host.A_TABLE, ["function"] = host.A_FUNCTION, thread = host.A_THREAD }

local MAX_DEPTH = 16
local MAX_TOKENS = 200000
local TOKENS_PER_CALL = 500
local SHORT_STRING_BYTES = 64
local BYTES_PER_INSTRUCTION = 16

local bridge = { instance = nil }

-- Each API table has a metatable of its own, which scripts cannot reach, and which lists these.
-- Weak tables would do too, but they grow with the garbage and so put off its collection.
local HANDLE, KIND, SERIAL = 1, 2, 3
local all_pairs

local function secrets_of(value)
  local metatable = metatable_of(value)
  return metatable and rawget(metatable, "__pairs") == all_pairs and metatable
end

function order.serial_of(value)
  local secrets = secrets_of(value)
  return secrets and secrets[SERIAL]
end

-- From a script to the host. Each writer appends to `out` after `n`, and returns the new count.

local function scalar(value)
  return OTHER[type(value)] or value
end

local function put_scalar(out, n, value)
  out[n + 1] = OTHER[type(value)] or value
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

-- The host copies each string, and a table can hold one long string thousands of times.
local function put_string(out, n, value)
  if #value > SHORT_STRING_BYTES then budget.charge(#value / BYTES_PER_INSTRUCTION) end
  out[n + 1] = value
  return n + 1
end

local function put_any(out, n, value, depth)
  local kind = type(value)
  if kind == "string" then return put_string(out, n, value) end
  if kind == "function" then return put_function(out, n, value) end
  if kind ~= "table" or depth == 0 then return put_scalar(out, n, value) end
  local secrets = secrets_of(value)
  if secrets then
    out[n + 1] = secrets[HANDLE]
    return n + 1
  end
  if n > MAX_TOKENS then error("the table is too large to pass to the game", 0) end
  n = n + 1
  out[n] = TABLE
  for key, field in next, value do
    local put_key = type(key) == "string" and put_string or type(key) == "number" and put_scalar
    if put_key and key ~= "add" then
      n = put_any(out, put_key(out, n, key), field, (depth or MAX_DEPTH) - 1)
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
  if tag == "value" then return ... end
  return readers[tag](...)
end
bridge.read = read

local function from_host(request, ...)
  before_host_call()
  return read(request(...))
end

-- Lua reads `0,5` as two arguments, and would drop the second without a word.
local function check_surplus(handle, last, surplus)
  if type(last) == "number" and type(surplus) == "number" and last % 1 == 0 and surplus > 0 then
    from_host(host.surplus, handle, last .. "," .. surplus)
  end
end

-- The time that lupa takes over a call grows with the square of its arguments.
local function send_ahead(out, n)
  for first = 1, n, TOKENS_PER_CALL do
    from_host(host.gather, first, unpack(out, first, math.min(first + TOKENS_PER_CALL - 1, n)))
  end
  return { host.GATHERED }, 1
end

local function invoke(handle, member, ...)
  local writers, values, n = member.writers, { ... }, 0
  if values[#writers + 1] then check_surplus(handle, values[#writers], values[#writers + 1]) end
  local out = { nil, nil, nil, nil, nil, nil, nil, nil } -- Room, so that it seldom has to grow.
  for index = 1, #writers do n = writers[index](out, n, values[index]) end
  refund_tokens(n)
  if n > TOKENS_PER_CALL then out, n = send_ahead(out, n) end
  before_host_call()
  return read(member.request(handle, unpack(out, 1, n)))
end

-- A method may be called with a dot or a colon.
local function bound(self, handle, member)
  if not member.writers[1] then
    return function()
      before_host_call()
      return read(member.request(handle))
    end
  end
  return function(...)
    if rawequal((...), self) then return invoke(handle, member, select(2, ...)) end
    return invoke(handle, member, ...)
  end
end

-- The members of each kind of API table, asked for one by one as scripts first use them.
local members_of, wrappers_made = {}, 0

local function look_up(handle, kind, key)
  if type(key) ~= "string" or #key > 64 then return nil end
  before_host_call()
  local form, request, codes = host.member(handle, kind, key)
  if form == "stop" then budget.stop(request) end
  if not form then return nil end
  local writers = {}
  for code in string.gmatch(codes or "", ".") do writers[#writers + 1] = WRITERS[code] end
  members_of[kind][key] = { form = form, request = request, writers = writers }
  return members_of[kind][key]
end

local function index(self, key)
  local secrets = metatable_of(self)
  local handle, kind = secrets[HANDLE], secrets[KIND]
  local member = members_of[kind][key] or look_up(handle, kind, key)
  if not member then return nil end
  local form, value = member.form, nil
  if form == "method" then
    value = bound(self, handle, member)
  elseif form == "section" then
    before_host_call() -- It is charged as any other part is.
    value = readers.wrapper(member.request, handle)
  else
    before_host_call()
    value = read(member.request(handle))
  end
  if form ~= "live" then rawset(self, key, value) end
  return value
end

function all_pairs(self)
  local secrets = metatable_of(self)
  local names = from_host(host.member_names, secrets[HANDLE], secrets[KIND])
  for _, key in ipairs(names) do local _ = self[key] end
  return order.raw_pairs(self)
end

function readers.wrapper(kind, handle)
  members_of[kind] = members_of[kind] or {}
  wrappers_made = wrappers_made + 1
  -- Growing a table costs more than making it, and each nil leaves room for a member.
  return setmetatable(
    { a = nil, b = nil, c = nil, d = nil },
    { handle, kind, wrappers_made, __index = index, __pairs = all_pairs, __metatable = false }
  )
end

function readers.context(kind, handle)
  local context = readers.wrapper(kind, handle)
  context.state = bridge.instance.state
  return context
end

function readers.vector(x, y, z)
  return { x = x, y = y, z = z }
end

function readers.location(world, x, y, z, yaw, pitch)
  local turn, tilt = rad(yaw), rad(pitch)
  local level = cos(tilt)
  return as_location({
    world = world, x = x, y = y, z = z, yaw = yaw, pitch = pitch,
    direction = { x = -level * sin(turn), y = -sin(tilt), z = level * cos(turn) },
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

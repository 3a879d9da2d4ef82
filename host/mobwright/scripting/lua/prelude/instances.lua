-- The entry points that the host calls: starting, calling and closing the instances of one file.

local host, parts = ...
local budget, bridge, new_globals = parts.budget, parts.bridge, parts.library

-- `("x"):trim()` looks in the running instance's own `string`, and scripts cannot reach this.
local string_metatable = getmetatable("")
string_metatable.__metatable = false

-- Stock powers call `is_valid()` on wrappers whose `is_valid` is a plain boolean.
debug.setmetatable(true, { __call = function(value) return value end, __metatable = false })

local instances = {}

local function leave(outer, ...)
  bridge.instance = outer
  string_metatable.__index = outer and outer.string
  return ...
end

local function enter(instance, action, ...)
  local outer = bridge.instance
  bridge.instance, string_metatable.__index = instance, instance.string
  return leave(outer, budget.run(action, instance, ...))
end

local function run_chunk(instance, source, file, fraction, ...)
  local own = bridge.read(...)
  local env = new_globals(own, fraction)
  env.em = parts.em.new(own.location)
  instance.string, string_metatable.__index = env.string, env.string
  -- Compiled anew each time, since the closures of one chunk would share its _ENV and its locals.
  local chunk, problem = load(source, "@" .. file, "t", env)
  if not chunk then error(problem, 0) end
  local result = chunk()
  budget.before_host_call()
  bridge.read(host.loaded(bridge.flatten(result, 1)))
end

local function run_callback(instance, callback, ...)
  instance.callbacks[callback](bridge.read(...))
end

local entries = {}

function entries.configure(instructions, soft_limit_kb)
  budget.instructions, budget.soft_limit_kb = instructions, soft_limit_kb
end

function entries.start(id, ...)
  instances[id] = { state = {}, callbacks = {}, last_callback = 0 }
  return enter(instances[id], run_chunk, ...)
end

function entries.call(id, ...)
  return enter(instances[id], run_callback, ...)
end

function entries.release(id, callback)
  if instances[id] then instances[id].callbacks[callback] = nil end
end

function entries.close(id, collect)
  instances[id] = nil
  if collect then collectgarbage() end
end

return entries

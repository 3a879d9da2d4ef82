---@meta
-- Mobwright's Lua API, for editors. `mobwright stubs` prints this file anew.

---A direction, an offset or a velocity.
---@class Vector
---@field x? number
---@field y? number
---@field z? number

---@class Context
---@field state table This instance's own, for as long as it lives.

---@class em
---@field location Claims
em = { zone = {} }

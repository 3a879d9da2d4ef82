-- Run these with `mobwright test`. Each function gets an arena of its own.

-- The knight's AI is off, so that only its power can hurt anyone.
local function spawn_knight(arena)
  local knight = arena:spawn("ember_knight")
  knight:set_ai_enabled(false)
  return knight
end

---@type table<string, fun(arena: Arena)>
return {
  ["the nova deals 6 to those within 5 blocks"] = function(arena)
    local knight = spawn_knight(arena)
    local near = arena:join("near", { level = 10, at = { x = 5 } })
    local far = arena:join("far", { level = 10, at = { x = 5.1 } })

    near:hit(knight, 1)
    arena:advance(100)

    arena:assert_equal(near:get_damage_taken(), 6)
    arena:assert_equal(far:get_damage_taken(), 0)
  end,

  ["it gives two seconds of warning"] = function(arena)
    local knight, ana = spawn_knight(arena), arena:join("ana", { level = 10 })

    ana:hit(knight, 1)
    arena:advance(39)
    arena:assert_equal(ana:get_damage_taken(), 0, "damage before the nova")
    arena:advance(1)
    assert(ana:get_damage_taken() > 0, "the nova has not gone off")
  end,

  ["it rests for ten seconds"] = function(arena)
    local knight, ana = spawn_knight(arena), arena:join("ana", { level = 10 })

    ana:hit(knight, 1)
    arena:advance(199)
    ana:hit(knight, 1)
    arena:assert_equal(#ana:get_messages(), 1, "warnings")
    arena:advance(1)
    ana:hit(knight, 1)
    arena:assert_equal(#ana:get_messages(), 2, "warnings")
  end,
}

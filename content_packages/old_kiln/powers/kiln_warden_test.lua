-- The Kiln Warden's three phases. A level-12 player has 42 health, and a strike takes a fifth of
-- that times the boss's damageMultiplier.

local STRIKE = 42 / 5

-- A boss that is in combat with `player`, and makes no attacks but those of its powers.
local function provoked(arena, file, player)
  local boss = arena:spawn(file)
  boss:set_awareness_enabled(false)
  player:hit(boss, 1)
  return boss
end

return {
  ["the glaze halves the first five hits"] = function(arena)
    local warden, ana = arena:spawn("kiln_warden"), arena:join("ana", { level = 12 })
    for _ = 1, 5 do arena:assert_equal(ana:hit(warden, 2), 1) end
    arena:assert_equal(ana:hit(warden, 2), 2)
  end,

  ["at 55% it cracks and two cinders come"] = function(arena)
    local warden = arena:spawn("kiln_warden")
    arena:join("ana", { level = 12 }):hit(warden, 1000)
    arena:advance(5)
    arena:assert_equal(warden:get_phase(), 2)
    arena:assert_near(warden:get_health() / warden:get_maximum_health(), 0.55)
    arena:assert_equal(#arena:get_bosses("kiln_cinder"), 2)
  end,

  ["the vent scalds those who stay within four blocks"] = function(arena)
    local near = arena:join("near", { level = 12, at = { x = 4 } })
    local far = arena:join("far", { level = 12, at = { x = 4.5 } })
    arena:spawn("kiln_warden_cracked"):set_awareness_enabled(false)
    arena:advance(89)
    arena:assert_equal(near:get_damage_taken(), 0)
    arena:advance(1)
    arena:assert_near(near:get_damage_taken(), 1.2 * STRIKE)
    arena:assert_equal(far:get_damage_taken(), 0)
  end,

  ["at 30% the heart comes out"] = function(arena)
    local warden, ana = arena:spawn("kiln_warden"), arena:join("ana", { level = 12 })
    ana:hit(warden, 1000)
    arena:advance(5)
    ana:hit(arena:get_bosses("kiln_warden_cracked")[1], 1000)
    arena:advance(5)
    local heart = arena:get_bosses("kiln_heart")[1]
    arena:assert_near(heart:get_health() / heart:get_maximum_health(), 0.3)
  end,

  ["the rake catches the furthest player, unless they step aside"] = function(arena)
    local slow = arena:join("slow", { level = 12, at = { x = 9 } })
    local quick = arena:join("quick", { level = 12, at = { x = 8 } })
    provoked(arena, "kiln_warden", slow)
    arena:advance(70)
    quick:move_to({ x = 8, z = 4 })
    arena:advance(15)
    arena:assert_near(slow:get_damage_taken(), STRIKE)
    arena:assert_equal(quick:get_damage_taken(), 0)
  end,

  ["bricks fall where each player stood, 25 ticks after the mortar"] = function(arena)
    local rooted = arena:join("rooted", { level = 12, at = { x = -6 } })
    local nimble = arena:join("nimble", { level = 12, at = { z = 6 } })
    -- The rake goes for the furthest, and so leaves these two alone.
    provoked(arena, "kiln_warden", arena:join("bait", { level = 12, at = { x = 11 } }))
    arena:advance(100)
    nimble:move_to({ z = 9 })
    arena:advance(14)
    arena:assert_equal(rooted:get_damage_taken(), 0)
    arena:advance(1)
    arena:assert_near(rooted:get_damage_taken(), STRIKE)
    arena:assert_equal(nimble:get_damage_taken(), 0)
  end,

  ["each wave of heat is worse than the last"] = function(arena)
    local ana = arena:join("ana", { level = 12, at = { x = 15 } })
    provoked(arena, "kiln_heart", ana)
    arena:advance(30)
    arena:assert_near(ana:get_damage_taken(), 0.3 * 1.2 * STRIKE)
    ana:set_invulnerable(true, 129)
    arena:advance(130)
    arena:assert_near(ana:get_damage_taken(), (0.3 + 0.45) * 1.2 * STRIKE)
  end,

  ["the firing spares only those in the draught"] = function(arena)
    -- The draught is somewhere on a ring 5 blocks out, so one of a ring of players is in it.
    local ring, far = {}, arena:join("far", { level = 12, at = { x = 15 } })
    for eighth = 1, 8 do
      local angle = eighth * math.pi / 4
      local at = { x = 5 * math.cos(angle), z = 5 * math.sin(angle) }
      ring[eighth] = arena:join("ring" .. eighth, { level = 12, at = at })
    end
    arena:spawn("kiln_heart"):set_awareness_enabled(false)
    arena:advance(120)
    local spared = 0
    for _, player in ipairs(ring) do spared = spared + (player:is_burning() and 0 or 1) end
    arena:assert_equal(far:is_burning(), true)
    arena:assert_equal(spared >= 1 and spared <= 3, true, "a few are spared")
  end,
}

-- Those who keep the rooms before the firebox. A level-12 player has 42 health, and a strike takes
-- a fifth of that times the boss's damageMultiplier.

local STRIKE = 42 / 5

local function join(arena, name, x, z)
  return arena:join(name, { level = 12, at = { x = x, z = z } })
end

-- A boss that is in combat with `player`, and makes no attacks but those of its powers.
local function provoked(arena, file, player)
  local boss = arena:spawn(file)
  boss:set_awareness_enabled(false)
  player:hit(boss, 0.1)
  return boss
end

return {
  ["an unfired hand's blow slows"] = function(arena)
    local ana = join(arena, "ana", 2)
    arena:spawn("kiln_unfired_hand"):strike(ana)
    arena:assert_equal(ana:get_effect_level("SLOWNESS"), 1)
  end,

  ["a hound leaps over the nearest player to bite the furthest"] = function(arena)
    local front, back = join(arena, "front", 2), join(arena, "back", 9)
    provoked(arena, "kiln_ash_hound", front)
    arena:advance(52)
    arena:assert_equal(front:get_damage_taken(), 0)
    arena:assert_near(back:get_damage_taken(), 0.6 * STRIKE)
  end,

  ["the bellows burn those in front of the stoker, and not those behind"] = function(arena)
    local front, behind = join(arena, "front", 6), join(arena, "behind", -7)
    provoked(arena, "kiln_stoker", front)
    arena:advance(80)
    arena:assert_equal(front:is_burning(), true)
    arena:assert_equal(behind:get_damage_taken(), 0)
  end,

  ["a pool of glaze bites once a second until its victim leaves"] = function(arena)
    local ana = join(arena, "ana", 8)
    provoked(arena, "kiln_glazier", ana)
    arena:advance(85)
    ana:move_to({ x = 8, z = 4 })
    arena:advance(25)
    arena:assert_near(ana:get_damage_taken(), 2 * 1.3 * STRIKE)
  end,

  ["at half health the glazier makes two hands, once"] = function(arena)
    local glazier, ana = arena:spawn("kiln_glazier"), join(arena, "ana", 8)
    -- The glaze of the harder difficulties is on her here, so chip it off first.
    for _ = 1, 5 do ana:hit(glazier, 0.1) end
    ana:hit(glazier, 0.4 * glazier:get_maximum_health())
    arena:assert_equal(#arena:get_bosses("kiln_wet_hand"), 0)
    for _ = 1, 2 do ana:hit(glazier, 0.15 * glazier:get_maximum_health()) end
    arena:assert_equal(#arena:get_bosses("kiln_wet_hand"), 2)
  end,
}

-- The Kiln Warden's two powers, and its change of phase.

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
    arena:assert_near(near:get_damage_taken(), 42 / 5)
    arena:assert_equal(far:get_damage_taken(), 0)
  end,
}

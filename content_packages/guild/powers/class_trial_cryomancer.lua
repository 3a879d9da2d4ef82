-- Cryomancer. Cold punishes standing still, and her ice is as brittle as it is hard.

-- @include guild/trial.inc

local function whiteout()
  teach("Whiteout. It slows you more each second, so leave on the first.")
  local chill = 0
  local function deepen(player)
    player:apply_potion_effect("SLOWNESS", 30, math.min(chill, 2))
    chill = chill + 1
  end
  pool(disc(pupil(), 5), 80, { weight = 0.5, deepen })
  pause(60)
end

local function ice_barrier()
  teach("Ice Barrier. Four hits shatter it, and the shards fly in six lines.")
  local ice = barrier(4, 120)
  while ice() do pause(10) end
  strike(joined(lanes(me(), { 0, 60, 120, 180, 240, 300 }, 16, 1.5)), { weight = 1.2, slower = 5 })
  falter(40)
end

local function icicles()
  teach("Icicles form over whoever keeps still.")
  barrage(3, 25, function() return disc(pupil(), 2) end, { slow(15) })
end

local function deep_winter()
  teach("One warm place is left.")
  all_but(from_pupil(6, 100), 2, { weight = 1.3, slow(40) })
end

return trial {
  look = "SNOWFLAKE",
  greeting = { "There is no hurry.", "Soon there will be no hurry at all." },
  drills = { whiteout, ice_barrier, icicles },
  turns = {
    { below = 0.4, line = "My aunt sends her regards.",
      drills = { deep_winter, icicles, whiteout } },
  },
  farewell = "A thaw. How vulgar. What cannot reach you cannot hurt you; remember it.",
}

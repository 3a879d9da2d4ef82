-- Bannerlord. He wears his standard, so its field goes wherever he marches.

-- @include guild/trial.inc

local function grand_standard()
  teach("The Grand Standard moves with me. Give ground, or leave my road.")
  local road = along(me(), pupil(), 4, 3)
  for _, halt in ipairs(road) do
    strike(disc(me(), 3), { weight = 0.8, shove(0.5) })
    dash(halt)
  end
  falter(40)
end

local function advance_in_line()
  withdraw(10)
  teach("Advance! The whole line comes at once, and it has two ends.")
  local rank = call("squire", { from_me(2, 90), from_me(2, -90) }, 200)
  for _, soldier in ipairs(rank) do soldier:apply_potion_effect("SPEED", 100, 1) end
  rush(pupil(), 13, 6, { weight = 1.3 })
end

local function under_the_colours()
  teach("Only those beneath the banner are spared. Keep up with it.")
  for _, degrees in ipairs({ 80, -80 }) do
    dash(from_pupil(5, degrees))
    all_but(me(), 3)
  end
end

return trial {
  look = "DAMAGE_INDICATOR",
  greeting = { "A flag in the ground says: thus far.", "A flag on my back says: follow me." },
  drills = { grand_standard, advance_in_line },
  turns = {
    { below = 0.55, line = "Now learn what it is to follow.",
      drills = { under_the_colours, advance_in_line, grand_standard } },
  },
  farewell = "Carry it high, and never faster than the slowest can march.",
}

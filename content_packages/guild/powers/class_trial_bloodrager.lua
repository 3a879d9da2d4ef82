-- Bloodrager. The less health he has, the more often and the harder he swings.

-- @include guild/trial.inc

local function frenzy()
  close_in()
  teach("Frenzy: the more I bleed, the more swings I have. Count them.")
  local swings = 1 + math.floor((1 - health()) * 4)
  barrage(swings, 22, function() return fan(me(), pupil(), 6, 4) end, { weight = 0.8 })
end

local function blood_roar()
  teach("Blood Roar fills me up again. Shut my mouth with three hits.")
  if channel(60, 3) then
    quicken(100)
    strike(disc(me(), 5), { shove(0.8) })
  else
    rush(pupil(), 7, 2, { weight = 0.7 })
  end
end

return trial {
  look = "DAMAGE_INDICATOR",
  greeting = { "I'm no good until I've been hurt.", "Go on. You'll be sorry, but go on." },
  habit = function() empower(function() return 1.5 - health() / 2 end) end,
  drills = { frenzy, blood_roar },
  turns = {
    { below = 0.75, line = "That's a start.", rest = 30 },
    { below = 0.5, line = "Yes. There it is.", rest = 20 },
    { below = 0.25, line = "NEVER BETTER!", rest = 10, drills = { frenzy, frenzy, blood_roar } },
  },
  farewell = "A drop too far. That's the whole art: live on the last inch, and not past it.",
}

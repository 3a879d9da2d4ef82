-- Arbalist. A heavy machine with a slow cycle: lock, loose, wind.

-- @include guild/trial.inc

local function wind_the_bow()
  teach("Now I wind. Three hits jog my elbow, and I lose the bolt.")
  if channel(80, 3) then return true end
  falter(30)
  return false
end

local function breach_bolt()
  teach("Breach Bolt. It will move you, if you do not move first.")
  strike(lane(me(), pupil(), 26, 3), { weight = 1.4, shove(1.3), weaken(80) })
  dash(from_me(3, 180))
  if wind_the_bow() then strike(lane(me(), pupil(), 26, 3), { weight = 1.4, shove(1.3) }) end
end

local function lock_on()
  teach("Lock On. Step off the crosshair, or it slows you for the bolt.")
  local crosshair = joined({ bar(pupil(), 0, 7, 1), bar(pupil(), 90, 7, 1) })
  strike(crosshair, { weight = 0.3, look = "END_ROD", slow(50), brand(100) })
end

local function pavise()
  teach("I shoot from behind a pavise. Come round the side.")
  guard(frontal(0.3), 100)
  barrage(2, 35, function() return lane(me(), pupil(), 26, 2) end)
end

return trial {
  greeting = { "Nine hundred pounds of draw.", "A bow is an opinion. This is a fact." },
  drills = { lock_on, breach_bolt },
  turns = {
    { below = 0.5, line = "Siege drill.", drills = { pavise, lock_on, breach_bolt } },
  },
  farewell = "Well wound. Slow them, mark them, and make the one bolt matter.",
}

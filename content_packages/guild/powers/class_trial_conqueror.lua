-- Conqueror. She drags the pupil to her, and takes the floor a piece at a time.

-- @include guild/trial.inc

local function dominating_roar()
  teach("My Dominating Roar drags you in, and the axe comes next. Miss the first.")
  if strike(fan(me(), pupil(), 13, 7), { weight = 0.5, haul(1.2), weaken(60) }) then wait(10) end
  strike(disc(me(), 4), { weight = 1.3 })
end

local function annex()
  teach("Where I land stays mine for a good while. Fight me on what is left.")
  local province = reachable(me(), pupil())
  leap(province, 3)
  pool(disc(province, 2), 260)
  close_in()
end

local function press_forward()
  teach("Press Forward: three cuts, a stride with each. Sideways, never backward.")
  for _ = 1, 3 do
    strike(fan(me(), pupil(), 6, 4), { weight = 0.8 })
    dash(from_me(2))
  end
  falter(30)
end

return trial {
  look = "FLAME",
  greeting = { "Others defend what they have.", "I have never seen the point in stopping there." },
  drills = { dominating_roar, annex, press_forward },
  turns = {
    { below = 0.4, line = "I want the rest of this floor.",
      drills = { annex, dominating_roar, annex, press_forward } },
  },
  farewell = "Taken, fair and square. Make them fight where you say, and when.",
}

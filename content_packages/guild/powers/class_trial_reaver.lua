-- Reaver. Every blow that lands feeds her, and every one that misses leaves her hungrier.

-- @include guild/trial.inc

local missed_meals = 0

local function blood_feast()
  close_in()
  teach("Blood Feast. What I take from you, I keep. Starve me.")
  local fed = strike(fan(me(), pupil(), 6, 7), { weight = 1.2, drain(0.06), shove(0.6) })
  missed_meals = fed and 0 or missed_meals + 1
  if missed_meals % 2 == 0 and not fed then
    teach("Two meals missed. I'm... a little faint.")
    falter(50)
  end
end

local function scent_blood()
  teach("I can Scent Blood. When the scent stops following you, run from that spot.")
  local wounded = pupil_health() < 0.5
  for _ = 1, wounded and 2 or 1 do leap(stalk(30), 2, { drain(0.03) }) end
end

local function gnaw()
  teach("Upper jaw, lower jaw. They close on where you stood.")
  local bite = pupil()
  ripple({ bar(bite, 45, 8, 2), bar(bite, -45, 8, 2) }, 10, { slower = 10, drain(0.03) })
end

return trial {
  look = "DAMAGE_INDICATOR",
  greeting = { "Come in, dear, you look delicious.", "I have not needed a healer in forty years." },
  drills = { blood_feast, scent_blood, blood_feast },
  turns = {
    { below = 0.45, line = "I am getting peckish.", drills = { gnaw, blood_feast, scent_blood } },
  },
  farewell = "Not a crumb left for me. Eat well, child, and never stop swinging.",
}

-- Mage. Geometry: lines that pierce, and an echo that makes the next figure larger.

-- @include guild/trial.inc

local echoing = false

local function figure(shapes)
  strike(joined(shapes), { weight = echoing and 1.5 or 1 })
  echoing = false
end

local function arcane_volley()
  teach("Arcane Volley passes through anything on its line. Be off the line.")
  figure(lanes(me(), echoing and { -25, 0, 25 } or { 0 }, 24, 2))
end

local function spell_echo()
  teach("Spell Echo swells my next spell. Two hits will spoil the sum.")
  echoing = channel(60, 2)
  if not echoing then falter(20) end
end

local function triangle()
  teach("A triangle, with you on one side. Its centre is quite safe.")
  local centre = from_pupil(3)
  local corners, sides = around(centre, 3, 6, 60), {}
  for index, corner in ipairs(corners) do
    sides[index] = lane(corner, corners[index % 3 + 1], 10.5, 1.5)
  end
  figure(sides)
end

return trial {
  look = "ENCHANTED_HIT",
  greeting = { "Let the pupil be a point, P.", "We shall now draw some lines through it." },
  drills = { arcane_volley, spell_echo, arcane_volley, triangle },
  rest = 30,
  turns = {
    { below = 0.4, line = "A harder proof.", drills = { spell_echo, triangle, arcane_volley } },
  },
  farewell = "Which was to be shown. Prepare the spell, and then spend it on many.",
}

-- Champion. A formal duel, blade to blade. Each pass that the pupil avoids whole earns an opening.

-- @include guild/trial.inc

local function pass(cuts)
  close_in()
  local touches = 0
  for _, cut in ipairs(cuts) do
    if strike(cut(), { weight = 0.9 }) then touches = touches + 1 end
  end
  if touches == 0 then falter(20 * #cuts) else hint("&6A touch to me.") end
end

local function thrust() return lane(me(), pupil(), 8, 2) end
local function sweep() return fan(me(), pupil(), 5, 7) end
local function moulinet() return disc(me(), 3) end

local function blade_dominion()
  teach("Blade Dominion: thrust, then sweep. Avoid both and I owe you a free hit.")
  pass({ thrust, sweep })
end

local function duel_order()
  teach("Duel Order! Back to your mark, and we begin again.")
  strike(sweep(), { weight = 0.4, shove(1.3) })
  rush(pupil(), gap() + 2, 2, { weight = 1.3 })
end

local function masters_pass()
  teach("Four movements: sweep, thrust, wheel, thrust.")
  pass({ sweep, thrust, moulinet, thrust })
end

return trial {
  greeting = {
    "You, and I, and nobody else. Salute.",
    "Arrows barely count in a duel. Come close.",
  },
  habit = function() guard(from_beyond(7, 0.6)) end,
  drills = { blade_dominion, duel_order },
  turns = {
    { below = 0.5, line = "You deserve my best.", drills = { masters_pass, duel_order } },
  },
  farewell = "Touched, and well. Pick the worst foe on the field and keep it to yourself.",
}

-- Bulwark. It hardly takes a step. Planted, it is nearly proof against harm; it is open only as it
-- pulls its feet free.

-- @include guild/trial.inc

local function hold_the_line()
  teach("I HOLD THE LINE. SPEND NOTHING ON ME NOW. WATCH THE FLOOR.")
  guard(0.35, 110)
  ripple(lanes(me(), { 0, 40, -40, 0 }, 16, 2), 20)
  teach("ROOTS COME UP SLOWLY. NOW.")
  falter(60)
end

local function unyielding_ground()
  teach("THIS IS UNYIELDING GROUND, AND IT IS MINE. LEAVE IT.")
  strike(disc(me(), 5), { weight = 1.3, shove(1) })
end

local function come_to_me()
  teach("I DO NOT CHASE. YOU WILL COME TO MY FEET.")
  all_but(me(), 4, { haul(1) })
end

return trial {
  look = "WAX_OFF",
  greeting = { "I WAS PUT HERE TO KEEP A DOOR.", "THE HOUSE IS GONE. NOBODY HAS COME THROUGH." },
  habit = function() boss:apply_potion_effect("SLOWNESS", -1, 3) end,
  drills = { hold_the_line, unyielding_ground, come_to_me },
  turns = {
    { below = 0.3, line = "NOT ONE STEP.", rest = 15,
      drills = { unyielding_ground, come_to_me, hold_the_line } },
  },
  farewell = "THE DOOR IS YOURS. KEEP IT WELL.",
}

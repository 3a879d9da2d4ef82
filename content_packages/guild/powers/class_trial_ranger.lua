-- Ranger. She keeps her distance, marks her quarry and shoots where it stands.

-- @include guild/trial.inc

local function volley()
  teach("A Volley spreads as it flies. Stand between the arrows, or beside me.")
  strike(joined(lanes(me(), { -30, 0, 30 }, 16, 1.5)), { slower = 5 })
end

local function windstep()
  teach("Windstep. Distance is my armour, so take it off me.")
  withdraw(10)
  guard(from_beyond(6, 0.6), 80, "CLOUD")
  strike(lane(me(), pupil(), 18, 2))
end

local function hunters_mark()
  teach("Hunter's Mark. If it settles on you, the next arrows bite deeper.")
  strike(disc(stalk(30, "END_ROD"), 2), { weight = 0, look = "END_ROD", brand(160) })
end

local function out_of_arrows()
  teach("Even I have to find the quiver sometimes.")
  falter(40)
end

return trial {
  greeting = { "I saw you coming a mile off.", "A Ranger who is being hit has made a mistake." },
  drills = { windstep, hunters_mark, volley, out_of_arrows },
  rest = 30,
  turns = {
    { below = 0.4, line = "You're quicker than you look.",
      drills = { hunters_mark, volley, windstep } },
  },
  farewell = "Caught! Stay unhurt, and your Focus will look after the rest.",
}

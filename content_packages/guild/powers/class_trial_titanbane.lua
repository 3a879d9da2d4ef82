-- Titanbane. A small hunter of large things, who swells into one to show where they are weak.

-- @include guild/trial.inc

local function anchor_chain()
  teach("Anchor Chain, then the spear. Slip the chain and the spear is easy.")
  strike(lane(me(), pupil(), 14, 1.5), { weight = 0.4, root(30) })
  rush(pupil(), gap() + 3, 2, { weight = 1.2 })
end

local function play_the_giant()
  teach("Now I'm the giant. A giant can't see its own feet: get under me.")
  grow(2.5, 170)
  guard(from_beyond(4, 0.4), 170)
  all_but(me(), 3, { weight = 1.2, toss(0.6) })
  teach("But it can stamp. Left foot, right foot.")
  ripple({ disc(from_me(2, 50), 2), disc(from_me(2, -50), 2) }, 25)
  falter(40)
end

local function giant_killer()
  teach("Giant Killer: round the back and behind the knee.")
  dash(from_pupil(3, 90))
  dash(from_pupil(3, 90))
  strike(fan(me(), pupil(), 6, 4), { weight = 1.3, slow(40) })
end

return trial {
  greeting = { "Down here.", "Everything I ever killed made that same face." },
  drills = { anchor_chain, play_the_giant, giant_killer },
  turns = {
    { below = 0.3, line = "You are starting to look rather big to me.",
      rest = 20, drills = { giant_killer, anchor_chain } },
  },
  farewell = "Timber! The bigger they are, the more there is to chain.",
}

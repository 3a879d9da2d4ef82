-- Inquisitor. A question first, then the sentence: light blows brand the pupil, and the heavy one
-- grows with what they have already lost.

-- @include guild/trial.inc

local function expose_heresy()
  teach("A few questions, to Expose Heresy. Each that finds you leaves a brand.")
  barrage(3, 18, function() return lane(me(), pupil(), 20, 1.5) end, { weight = 0.4, brand(160) })
end

local function final_sentence()
  close_in()
  teach("The Final Sentence is heavier the more you have bled. Do not be there for it.")
  local cross = joined({ bar(pupil(), 0, 9, 2), bar(pupil(), 90, 9, 2) })
  if not strike(cross, { weight = 1 + (1 - pupil_health()), slower = 5 }) then falter(40) end
end

local function solitary()
  teach("Somewhere private. There is one cell in this room; get in it.")
  all_but(from_pupil(5, 120), 2, { weight = 0.6, brand(160) })
  strike(disc(pupil(), 2))
end

return trial {
  look = "SMALL_FLAME",
  greeting = { "Everybody has one weak place.", "I have all afternoon to find yours." },
  habit = function() guard(function() return 0.7 + 0.3 * health() end) end,
  drills = { expose_heresy, final_sentence },
  turns = {
    { below = 0.5, line = "You will notice that I harden as I bleed.",
      drills = { solitary, expose_heresy, final_sentence } },
  },
  farewell = "No further questions. Choose one enemy, learn it wholly, and end it.",
}

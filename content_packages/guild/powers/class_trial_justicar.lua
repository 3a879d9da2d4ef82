-- Justicar. He keeps count of the hits that he takes while he hears the case, and gives them back.

-- @include guild/trial.inc

local function judgment()
  teach("I am taking evidence. Each hit now makes my Judgment wider and heavier.")
  local charges = math.min(count_hits(70), 5)
  hint("&6Counts against you: " .. charges)
  strike(disc(pupil(), 2 + charges / 2), { weight = 0.8 + charges * 0.2 })
  if charges >= 3 then falter(30) end
end

local function censure()
  teach("Censure saps the arm that struck me. Stay out of my sight.")
  strike(fan(me(), pupil(), gap() + 3, 6), { weight = 0.6, weaken(80) })
end

local function gavel()
  teach("Three raps of the gavel. Keep moving until the third.")
  barrage(3, 20, function() return disc(pupil(), 2) end, { weight = 0.8 })
end

return trial {
  look = "ELECTRIC_SPARK",
  greeting = { "The court is in session.", "Whatever you do to me will be held against you." },
  drills = { judgment, censure },
  turns = { { below = 0.55, line = "Order! Order!", drills = { gavel, judgment, censure } } },
  farewell = "I find for the challenger. Forget no blow, and return each in its time.",
}

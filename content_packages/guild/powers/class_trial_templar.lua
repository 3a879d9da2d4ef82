-- Templar. What he suffers he turns into healing, but only if his answer finds its mark.

-- @include guild/trial.inc

local function consecrated_judgment()
  close_in()
  teach("I gather my hurts, and they mend me if the Consecrated Judgment catches you.")
  local hurts = count_hits(60)
  if not strike(disc(me(), 5), { weight = 1.2, drain(0.015 * hurts) }) then
    blessing(me(), 3, 60, { soothe(0.03) })
    teach("Unspent grace falls on the floor. Take it; that is what it is for.")
    wait(50)
  end
end

local function purging_bell()
  teach("The Purging Bell rings out, then in. Away from me, then back to me.")
  strike(disc(me(), 4), { shove(0.5) })
  all_but(me(), 3)
end

local function peal()
  teach("A full peal goes round the tower. Leave the circle of bells.")
  ripple(discs(around(me(), 6, math.max(gap(), 3)), 2), 8, { slower = 10 })
end

return trial {
  look = "WAX_ON",
  greeting = { "Pain is only ore, friend.", "A Templar knows how to cast it into bells." },
  drills = { consecrated_judgment, purging_bell },
  turns = {
    { below = 0.5, line = "Hark. Vespers.", drills = { peal, consecrated_judgment, purging_bell } },
  },
  farewell = "A true note. Let those behind you be the better for all that you endure.",
}

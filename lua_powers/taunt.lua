-- The boss has something to say about everything, and shows it in place of its name.

-- @include includes/speech.inc

local LINE_TICKS = 80

local TARGET_LINES = {
  "You. Yes, you, with the knees.",
  "Oh good, they deliver now.",
  "Stay there. I'll come to you.",
  "I've buried better, and before lunch.",
}
local HURT_LINES = {
  "Was that the sharp end?",
  "A little lower, it still itches.",
  "Do tell me when you've started.",
  "Who taught you that? Ask for your coins back.",
}
local SHOT_LINES = {
  "How brave you look from over there.",
  "Thank you, I was short of toothpicks.",
  "Come closer and say that.",
  "I'm keeping this one.",
}
local STRIKE_LINES = {
  "That's how it's done.",
  "Was that armour? I thought it was wrapping.",
  "Hold still, I'm not finished.",
  "You dropped some health.",
}
local DEATH_LINES = {
  "Let's call it a draw.",
  "The sun was in my eyes.",
  "I hope the loot is the wrong size.",
  "Tell them there were twenty of you.",
}

local function saying(lines)
  return function(context) say(context, context.boss, lines, LINE_TICKS) end
end

return {
  api_version = 1,

  on_boss_target_changed = saying(TARGET_LINES),
  on_player_damaged_by_boss = saying(STRIKE_LINES),
  on_death = saying(DEATH_LINES),

  on_boss_damaged = function(context)
    local boss, event = context.boss, context.event
    if event.damage_amount >= boss:get_health() then return end
    say(context, boss, event.damage_cause == "PROJECTILE" and SHOT_LINES or HURT_LINES, LINE_TICKS)
  end,
}

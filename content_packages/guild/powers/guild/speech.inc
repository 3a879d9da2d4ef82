-- What an instructor says.

local READING_TICKS = 20

local taught = {}

local function say(line)
  boss:send_message(boss.name .. "&8: &f" .. line, SIGHT)
end

-- Above the hotbar, where it does not crowd the chat.
local function hint(line)
  for _, player in ipairs(fighters()) do player:show_action_bar(line) end
end

-- An instruction: spoken the first time, with a moment to read it, and a hint from then on.
local function teach(line)
  if taught[line] then return hint("&e" .. line) end
  taught[line] = true
  say(line)
  wait(READING_TICKS)
end

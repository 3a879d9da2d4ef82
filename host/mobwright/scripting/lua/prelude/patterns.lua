-- Pays for a pattern match before it is made. The matcher is C, so no hook can stop it, and a
-- few wildcards can make it backtrack for hours.

local _, parts = ...
local budget, charge = parts.budget, parts.budget.charge
local find, sub = string.find, string.sub

local STEPS_PER_INSTRUCTION = 64
local CHEAP_INSTRUCTIONS = 2000
local REASON = "pattern"

local function item_end(pattern, at)
  local first, second = sub(pattern, at, at), sub(pattern, at + 1, at + 1)
  if first == "%" and second == "b" then return at + 3 end
  if first == "%" and second == "f" then return item_end(pattern, at + 2) end
  if first == "%" then return at + 1 end
  if first ~= "[" then return at end
  at = at + (second == "^" and 2 or 1)
  repeat
    at = at + (sub(pattern, at, at) == "%" and 2 or 1)
  until at > #pattern or sub(pattern, at, at) == "]"
  return at
end

-- The pattern's items without its captures, and the powers of its worst case.
local function parse(pattern, anchored)
  local items, repeats, options, refers_back = {}, 0, 0, false
  local at = anchored and 2 or 1
  while at <= #pattern do
    local last = item_end(pattern, at)
    local text, suffix = sub(pattern, at, last), sub(pattern, last + 1, last + 1)
    if find(text, "^%%[b%d]") then
      repeats, refers_back = repeats + 1, refers_back or not find(text, "^%%b")
    end
    if text ~= "(" and text ~= ")" then
      if find(text, "^%%[bf%d]") or not find(suffix, "^[*+?-]") then suffix = "" end
      if text == "$" and at < #pattern then text = "%$" end
      items[#items + 1] = { one = "^" .. text, many = "^" .. text .. "*", suffix = suffix }
      if suffix == "?" then options = options + 1 elseif suffix ~= "" then repeats = repeats + 1 end
      last = last + #suffix
    end
    at = last + 1
  end
  return items, repeats, options, refers_back
end

-- Takes the steps that the C matcher will take, but in Lua, where the hook counts them.
-- Returns the position after the match, or nil.
local function rehearse(subject, at, items, index)
  local item = items[index]
  if not item then return at end
  local _, last = find(subject, item.one, at)
  if item.suffix == "" then
    if #item.one > 3 then charge(#subject / STEPS_PER_INSTRUCTION) end
    return last and rehearse(subject, last + 1, items, index + 1)
  end
  local least, most = item.suffix == "+" and 1 or 0, last and 1 or 0
  if item.suffix ~= "?" then most = select(2, find(subject, item.many, at)) - at + 1 end
  charge(1 + most / STEPS_PER_INSTRUCTION)
  local from, to, step = most, least, -1
  if item.suffix == "-" then from, to, step = least, most, 1 end
  for length = from, to, step do
    local after = rehearse(subject, at + length, items, index + 1)
    if after then return after end
  end
end

-- `every` is set for gmatch and gsub, which go on after the first match.
return function(subject, pattern, init, every, can_anchor)
  if type(subject) == "number" then subject = tostring(subject) end
  if type(subject) ~= "string" or type(pattern) ~= "string" then return end
  local anchored = can_anchor and sub(pattern, 1, 1) == "^"
  local items, repeats, options, refers_back = parse(pattern, anchored)
  local worst = (#subject + 1) ^ (repeats + (anchored and 0 or 1)) * 2 ^ options
    * math.max(1, #pattern / 16) / STEPS_PER_INSTRUCTION
  if worst <= CHEAP_INSTRUCTIONS or refers_back or repeats + options == 0 then
    return charge(worst, REASON)
  end
  local at = math.floor(tonumber(init) or 1)
  at = math.max(at < 0 and #subject + at + 1 or at, 1)
  budget.spending_on = REASON
  while at <= #subject + 1 do
    local after = rehearse(subject, at, items, 1)
    if anchored or (after and not every) then break end
    at = math.max(after or 0, at + 1)
  end
  budget.spending_on = nil
end

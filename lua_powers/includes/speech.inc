-- Lines that a mob speaks by showing them in place of its name.

-- Shows one of `lines` for so long, or until the speaker's next line.
local function say(context, speaker, lines, ticks)
  local state, id = context.state, speaker.uuid
  state.speeches = state.speeches or {}
  if state.speeches[id] then context.scheduler:cancel_task(state.speeches[id].task) end

  speaker:set_custom_name(lines[math.random(#lines)])
  local task = context.scheduler:run_after(ticks, function()
    state.speeches[id] = nil
    speaker:reset_custom_name()
  end)
  state.speeches[id] = { speaker = speaker, task = task }
end

-- Gives every speaker its name back. The tasks that would do so end with the boss.
local function hush(context)
  for _, speech in pairs(context.state.speeches or {}) do
    context.scheduler:cancel_task(speech.task)
    speech.speaker:reset_custom_name()
  end
  context.state.speeches = nil
end

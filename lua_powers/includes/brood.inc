-- Counts what a power has summoned. A boss may have 256 living summons over all of its powers, so
-- one that summons again and again must stop somewhere.

-- Those of this power's summons that are still alive. Insert each new one into the result.
local function living_brood(context)
  local living = {}
  for _, summon in ipairs(context.state.brood or {}) do
    if summon:is_alive() then table.insert(living, summon) end
  end
  context.state.brood = living
  return living
end

-- Spawns an independent boss beside this one, at its level. Nil if there is no such file, or if
-- the brood already has `most`.
local function add_to_brood(context, brood, most, file)
  if #brood >= most then return nil end
  local summon = context.world:spawn_boss_at_location(file)
  if summon then table.insert(brood, summon) end
  return summon
end

-- Lines for probe.lua: gives each method of `subject` each odd value as every argument, and then as
-- every argument after a likely first few.

local odd = table.pack(
  nil, true, "", "zombie", 0, -1, 1e308, -1e308, 0 / 0, 3e7, tell, {}, player, context, { {} },
  { x = 1e308, y = 1e308, world = 5, uuid = {}, effects = { {} } }
)
local leads = {
  {}, { at(0, 0, 0) }, { at(0, 0, 0), "stone" }, { "fireball", at(0, 0, 0) },
  { "minion", at(0, 0, 0) }, { 1, 64, 1 }, { 1, 64, 1, 0, 1, 0 }, { "hand", "bow" },
}

for name, method in pairs(subject) do
  local ends_it = name:find("^remove") or name == "despawn"
  if type(method) == "function" and not ends_it then
    for _, lead in ipairs(leads) do
      for index = 1, odd.n do
        local arguments = { table.unpack(lead) }
        for place = #lead + 1, 9 do arguments[place] = odd[index] end
        pcall(method, table.unpack(arguments, 1, 9))
      end
    end
  end
end
tell("done")

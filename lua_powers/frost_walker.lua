-- The boss wears boots that freeze the water under it.

local ENCHANTMENTS = { { type = "FROST_WALKER", level = 2 }, { type = "DEPTH_STRIDER", level = 3 } }

local function put_on_boots(context)
  context.boss:set_equipment("FEET", "LEATHER_BOOTS", { enchantments = ENCHANTMENTS })
end

return {
  api_version = 1,

  on_spawn = function(context)
    -- A tick late, so that these replace any boots that the boss spawns with.
    context.scheduler:run_after(1, put_on_boots)
  end,
}

# The meaning of each key that the parser reads, under its heading. A test fails if one is missing.
boss:
  Identity and strength:
    isEnabled: With `false`, the boss cannot spawn, and other files' references to it are skipped.
    extends: Another boss file to start from. See [inheritance](#inheritance).
    entityType: The type of mob, such as `HUSK`. [Mobs](../mobs.md) says how each type fights.
    name: >-
      The name that players see. `$level` becomes its level. So do `$normalLevel`, `$minibossLevel`,
      `$bossLevel`, `$eventBossLevel` and `$reinforcementLevel`, each in its own coloured brackets.
    level: >-
      From 1 to 10,000. The default is `dynamic`. Outside instances, a dynamic boss takes
      the highest combat level of the players near it.
    bossType: >-
      Its rank, which class loot uses unless `classLootRank` is set. `MINIBOSS`, `BOSS` and `EVENT`
      also earn it a boss bar. A `REINFORCEMENT` drops no class loot unless it says `classLoot: true`.
    healthMultiplier: Multiplies the health that its level gives it. It must be above 0.
    damageMultiplier: Multiplies the damage that it deals.
    normalizedCombat: >-
      The `normalized` damage multipliers of [the settings](settings.md) apply to it, in place of the
      ordinary ones. Regional and instanced bosses are normalized anyway, unless
      `normalizeRegionalBosses` is off, and so are the summons of a normalized boss.
    scaledCombat: >-
      Uses EliteMobs' scaled combat, in which the boss counts as each player's own level, for damage
      and for rewards. It overrides `normalizedCombat`.
    damageModifiers: Multiplies the damage that it takes from weapons of certain materials.
  Powers and phases:
    powers: Its powers, and the reinforcements that it summons.
    eliteScript: Scripts that belong to this boss alone. See [EliteScript](../elitescript.md).
    phases: The boss files that it turns into as it loses health.
    phaseSpawnLocation: In the file of a later phase, where the boss moves when that phase begins.
    mountedEntity: What it rides, either a boss file or a type of mob.
    reinforcement: Marks the boss as a minion, which pays no skill XP and drops no class loot.
    cullReinforcements: Removes its summons when it dies, leaves combat or changes phase.
  Body and movement:
    ai: With `false`, it neither moves nor attacks by itself.
    neutral: >-
      Types that are neutral or peaceful in Minecraft, such as wolves, then wait to be hit. Hostile
      types attack anyway. See [targets](../mobs.md#targets).
    frozen: It cannot walk or be knocked back, but it still attacks.
    alert: Outside combat a regional boss is slow, and notices players at only a third of its range. This turns that off.
    movementSpeedAttribute: Minecraft's movement speed; a zombie has 0.23. By default, that of its type.
    followDistance: How many blocks away it notices players. 0 keeps the range of its type.
    isBaby: Makes it a baby, of half the size. Baby zombies are also faster.
    slimeSize: The size of a slime or a magma cube.
    scale: Multiplies its size.
    mainHand: Its weapon. For some types, such as skeletons, this decides how it attacks.
    offHand: The item in its other hand.
    helmet: What it wears on its head.
    chestplate: What it wears on its chest.
    leggings: What it wears on its legs.
    boots: What it wears on its feet.
  Spawning:
    isRegionalBoss: The boss lives at its `spawnLocations`, and respawns there.
    instanced: With `isRegionalBoss`, it spawns in each copy of a [dungeon's](../dungeons.md) world instead.
    spawnLocations: Where a regional boss spawns. Each entry is one copy of the boss.
    spawnCooldown: Minutes until a regional boss respawns. If it is negative, the boss never does.
    removeAfterDeath: A regional boss that is killed does not respawn.
    leashRadius: A regional boss returns home when it is more than this many blocks away. Below 1 is no limit.
    timeout: Minutes until it escapes, which removes it without loot. 0 is never.
    onSpawnBlockStates: Blocks that are placed when it spawns, or when this phase begins.
    onRemoveBlockStates: Blocks that are placed when it dies or is removed.
  Rewards:
    uniqueLootList: Its own loot. Each entry is rolled separately for each player who damaged it.
    dropsEliteMobsLoot: Whether it drops coins and random items.
    dropsRandomLoot: With `false`, it drops no random items, but still drops coins.
    dropsVanillaLoot: Whether it leaves Minecraft's own drops and XP orbs.
    dropsSkillXP: Whether its death pays skill XP.
    classLoot: Whether the class items in its `uniqueLootList` can drop. See [class loot](../loot.md#class-loot).
    classLootRank: Sets the chance and the strength of its class loot. `AUTO` goes by `bossType`, and then by its name.
    classLootDifficulty: The difficulty whose enchantments its class loot gets. `AUTO` goes by the dungeon's.
    classTrial.class: Makes it the instructor in the [trial](../guild.md) of the class with this id.
  Messages and commands:
    announcementPriority: The next four messages go to the whole server if this is above 0. Otherwise they are not sent.
    spawnMessage: Sent when it spawns.
    escapeMessage: Sent when its `timeout` runs out.
    deathMessage: Sent when it dies, unless it has `deathMessages`. It may use [placeholders](#commands-and-placeholders).
    deathMessages: Several lines to send when it dies.
    onSpawnCommands: Console [commands](#commands-and-placeholders) to run when it spawns.
    onCombatEnterCommands: Commands to run when it enters combat.
    onCombatLeaveCommands: Commands to run when it leaves combat.
    onDeathCommands: Commands to run when it dies.
  Boss keys that are checked but not played:
    behavior: The name of a behaviour program. `native` means the mob's own AI, which is always what is used.
    patrol.nodes: The points of a patrol route. There must be at least two, each different from the one before.
    patrol.enabled: Whether the route is in use.
    patrol.relative: Whether the points are offsets from the spawn point.
    patrol.mode: Whether the boss goes round the route, or back and forth.
    patrol.speed: Its speed on the route.
    patrol.virtualSpeed: Its speed on the route while the area is not loaded.
    patrol.startNodeWaitSeconds: How long it waits at the first point.
    isPersistent: Whether it outlasts a restart. In Mobwright only regional bosses do.
    locationMessage: The text that tells players where it is.
    onKillMessage: What it says when it kills a player.
    onDamageMessages: What it may say when it hits.
    onDamagedMessages: What it may say when it is hit.
    trails: The particles or materials that trail behind it.
    disguise: A disguise for it to wear.
    customDisguiseData: The details of a custom disguise.
    customModel: The name of its custom model. No model is drawn, but powers can read the name.
    customModelMountPointID: The part of that model on which a rider sits.
    song: The music that plays near it.
    silent: Whether it makes no sounds.
    alwaysShowName: Whether its name shows at all times.
item:
  The item:
    isEnabled: With `false`, the item never drops, and loot entries that name it are skipped.
    material: What it is made from, such as `IRON_AXE`.
    name: The name that players see.
    lore: The lines of its description.
    level: Its own level, which `FIXED` and `LIMITED` use. 0 means the level of the bare material.
    enchantments: Its enchantments, at their highest levels.
    proceduralEnchantments: Adds random enchantments, as a generated item gets them. Those in `enchantments` win.
    potionEffects: The effects that it gives while it is worn or held, or when it hits.
    weaponType: Makes it a staff or a wand. It drops only while a plugin provides that weapon.
    soulbound: Binds it to the player who gets it.
  How it drops:
    itemType: >-
      `CUSTOM` and `DROPPABLE` items can also be any elite's random drop. A `UNIQUE` item drops only
      from bosses that list it. So does a `CLASS_LOOT` item, which must have a `material`, a `name`
      and `lore`; see [class loot](../loot.md#class-loot).
    scalability: >-
      A `FIXED` item always has its own `level` and all its enchantments. A `SCALABLE` one has the
      level of the drop, and a random half of the levels of its Minecraft enchantments. `LIMITED` is
      the same, but never above its own `level`.
    dropWeight: >-
      Its weight among the random drops that have one. Setting it makes the item `FIXED`. `dynamic`
      is the same as leaving it out.
    permission: A permission that a player needs in order to get it.
    classLootFamily: The family of a class item. Armour needs one; for the rest it follows from the material or `weaponType`.
  Item keys that are checked but not played:
    consumable: What the item does when it is used up.
    scriptedItem: The script that the item runs.
    fmmItemModel: Its FreeMinecraftModels model. It matters only to a plugin that implements `is_weapon_model`.
    customModelV2: Its model in a resource pack.
    equipmentModelID: Its model while it is worn.
    showSource: Whether its description names the boss that dropped it.
package:
  The package and its world:
    isEnabled: With `false`, players cannot enter it.
    contentType: >-
      Required. Each run of an `INSTANCED_DUNGEON` gets its own copy of the world. A `DYNAMIC_DUNGEON`
      is the same, but players choose its level. Players are simply teleported to an `OPEN_DUNGEON`
      or a `HUB`. The other types only group files.
    name: The name that players see.
    worldName: Its world. A boss belongs to the dungeon if its `spawnLocations` name this world.
    dungeonConfigFolderName: A server copies `world_blueprints/<this folder>/<worldName>` for each run.
    rooms: Builds the world from boxes of blocks, so that it needs no blueprint.
    environment: The dimension of the copied world.
    startLocation: Where the players are taken when the run starts. An instanced dungeon must have one.
    teleportLocation: Where players arrive and wait for the start. By default, `startLocation`.
  Entering and winning:
    contentLevel: >-
      The level that it is made for, and the base of a relative `levelSync`. By default a player
      more than 10 combat levels below it cannot enter.
    difficulties: The difficulties that players can choose from.
    dungeonObjectives: The bosses that must be killed. With none, a run is never won.
    minPlayerCount: How many players a run needs in order to start.
    maxPlayerCount: How many players can enter one run.
    permission: A permission that each player needs in order to enter.
    dungeonLockoutMinutes: How long a boss pays nothing more to the players who killed it. 0 turns lockouts off.
    enchantmentChallenge: The dungeon is entered alone, and is not listed.
  Protection:
    protect: >-
      Forbids building, natural spawns and damage between players in its world. With `false`, the
      next three are allowed whatever they say.
    allowExplosionBlockDamage: Whether explosions may break blocks.
    allowLiquidFlow: Whether water and lava may flow.
    allowElytra: Whether players may glide.
  What players are shown:
    listedInTeleports: Whether `/em dungeontp` lists it.
    customInfo: The lines that describe it in that list.
    playerInfo: One more line, after those.
    regionEnterMessage: Sent to a player who enters a run.
    regionLeaveMessage: Sent to a player who leaves a run.
  Package keys that are checked but not played:
    containedPackages: The packages that a `META_PACKAGE` would install.
    customItemFilenames: The items that it would install. This key makes it an `ITEMS_PACKAGE`.
    customEventFilenames: The events that it would install. This key makes it an `EVENTS_PACKAGE`.
    modelNames: The models that it would install. This key makes it a `MODELS_PACKAGE`.
    dungeonVersion: The version of the download.
    downloadLink: Where to download it.
    setupMenuDescription: Its description in EliteMobs' setup menu.
    dungeonSizeCategory: How large it is.
    wormholeWorldName: The name of a second world that belongs to it.
    song: The music that plays in it.
    hasCustomModels: Whether its bosses have custom models.

# The fields of entries, each as [the attribute that it is read into, its meaning].
fields:
  power:
    filename: [power, "The power's file."]
    difficultyID: [difficulty_ids, "In a dungeon, the boss has the power only on these [difficulties](#difficulties)."]
  summon:
    summonType: [trigger, "When it happens; see below."]
    filename: [boss, "The boss to summon. Only a crystal needs none."]
    chance: [chance, "From 0 to 1."]
    amount: [amount, "How many to summon, up to 256."]
    location: [offset, "An offset from the boss, or from the home of a regional boss. By default they appear where the boss is."]
    spawnNearby: [spawn_nearby, "Each appears on the surface, at a random place up to 15 blocks away along each axis."]
    inheritLevel: [inherit_level, "They take the summoner's level instead of their own."]
    inheritAggro: [inherit_aggro, "They start with the summoner's threat, and so attack the same player."]
    lightningRod: [lightning_rod, "A crystal calls down lightning near itself every 5 seconds."]
    customSpawn: [custom_spawn, "The file in `customspawns/` that a `GLOBAL` summon needs."]
    difficultyID: [difficulty_ids, "In a dungeon, it happens only on these [difficulties](#difficulties)."]
  loot:
    filename: [item, "A file of `customitems/`."]
    material: [material, "A plain Minecraft item."]
    type: [material, "Another name for `material`. An entry may not have both."]
    currencyAmount: [coins, "A number of coins."]
    command: [command, "A console command. `%player%` becomes the player's name."]
    chance: [chance, "From 0 to 1."]
    amount: [amount, "How many items, or how many times the command runs, up to 10,000. A range such as `2~6` always counts as its middle."]
    permission: [permission, "A permission that the player needs. It is ignored for a `material`."]
    difficultyID: [difficulty_ids, "In a dungeon, it drops only on these [difficulties](#difficulties)."]
  consumable:
    type: [type, "The kind of consumable, such as `repair_scrap`."]
    tier: [tier, "Only `repair_scrap` may have one."]
  difficulty:
    name: [name, "The name that players choose it by."]
    id: [id, "What `difficultyID` filters compare with. By default, the name."]
    levelSync: [level_sync, "A level such as `50`, or an offset from `contentLevel` such as `'+5'`. Quote an offset, since YAML drops a bare plus sign."]
  objective:
    filename: [boss, "The boss, named by the file of its first phase."]
    amount: [amount, "How many of it must be killed."]
  room:
    material: [material, "The block to fill the box with."]
    from: [start, "One corner."]
    to: [end, "The opposite corner. Both corners are included."]

# Fields that are accepted and then dropped. The template says so.
unused fields:
  loot: [wave, itemLevel]

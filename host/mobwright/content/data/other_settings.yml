# The keys of EliteMobs' settings files that Mobwright does not read, by file or folder. In a key, a
# dot nests and * stands for any text. Every file of EliteMobs that Mobwright reads is listed too.
#
# unread:   `default` is what EliteMobs writes. `defaults` pairs other values with the names that have
#           them: the file's in a folder, else the last part of the key. `sets` says what the key
#           decides in EliteMobs; with `inert`, it decides nothing there either.
# retired:  `default` is what older releases wrote, where that is known. `successors` are given only
#           where meaning and unit are the same, so that the value may be moved; with `beside`, only
#           in a file that has that key too. `why` says why a value must stay behind.
# current:  Other keys of today, which look like a retired key or like a slip for another.

AdvancedCombatSystem.yml: {}
ClassLootSettings.yml: {}
EliteMobPowers.yml: {}
Party.yml: {}
StaticItemNames.yml: {}
dungeons.yml: {}
skills.yml: {}
skillbonuses/: {}

AdventurersGuild.yml:
  unread:
    userCommandsTeleportToAdventurersGuild: {default: true, sets: whether the guild's commands take a player there}
  retired:
    Add * when unlocking higher guild ranks: &ranks {why: skills have replaced guild ranks}
    additionalKillsForRankUpPerTier*: *ranks
    baseKillsForRankUp*: *ranks
    critPrestige*Bonus: *ranks
    defaultToCommonerRank: *ranks
    disableCommonerRank: *ranks
    dodgePrestige*Bonus: *ranks
    healthPrestige*Bonus: *ranks
    limitLootBasedOnGuildTier: *ranks
    onPrestigeUpCommand: &rank_commands {<<: *ranks, default: []}
    onRankUpCommand: *rank_commands
    peacefulModeEliteChanceDecrease: *ranks
    Prestige * rank *: *ranks
    worldsWithoutAGBonuses: {<<: *ranks, default: []}

AntiExploit.yml:
  unread:
    enableMountAntiexploit: {default: true, sets: whether elites are kept out of boats and minecarts}
    preventItemPickupByMobs: {default: true, sets: whether elites leave items on the ground}
  retired:
    AntiExploit message: {successors: [antiExploitMessage]}
    Enable ambient damage antiexploit: {default: true, successors: [enableAmbientDamageAntiexploit]}
    Enable darkroom antiexploit 1: {default: true, successors: [enableDarkroomAntiexploit1]}
    Enable darkroom antiexploit 2: {default: true, successors: [enableDarkroomAntiexploit2]}
    Enable darkroom antiexploit 3: {default: true, successors: [enableDarkroomAntiexploit3]}
    Enable density antiexploit: &detector {why: that detector is gone}
    Enable enderman height antiexploit: {default: true, successors: [enableEndermanHeightAntiexploit]}
    Enable honey block antiexploit: {default: true, successors: [enableHoneyBlockAntiexploit]}
    Enable large darkroom antiexploit 1: {default: true, successors: [enableLargeDarkroomAntiexploit1]}
    Enable large darkroom antiexploit 2: *detector
    Enable large darkroom antiexploit 3: *detector
    Enable large darkroom antiexploit 4: *detector
    Enable mount antiexploit: {default: true, successors: [enableMountAntiexploit]}
    Enable tower antiexploit: *detector
    nPathExploit: {default: true, successors: [noPathExploit]}

CombatTag.yml:
  unread:
    enableCombatTag: {default: true, sets: whether a fight with an elite grounds a flying player}
    preventFlyToggleInDungeons: {default: true, sets: whether only operators may take off in a dungeon}
  retired:
    Enable adventurers guild teleport timer: {default: true, successors: [enableAdventurersGuildTeleportTimer]}
    Enable combat tag: {default: true, successors: [enableCombatTag]}
    Teleport timer duration: {}

config.yml:
  unread:
    defaultTransitiveBlockLimiter: {default: 500, sets: a limit on the blocks that are registered to a boss}
    doRegenerateContainers: {default: true, sets: whether an elite's explosion takes containers and gives them back}
    preventEliteMobConversionOfNamedMobs: {default: true, sets: whether a mob with a name is kept from becoming an elite}
    preventVanillaReinforcementsForEliteEntities: {default: true, sets: whether an elite zombie is kept from calling others}
    resetPlayerScale: {default: true, sets: whether a player's size is put back to normal}
    superMobStackAmount: {default: 50, inert: true}
  retired:
    nightmareWorldSpawnBonus: {default: 0.5, why: nightmare worlds are gone}
    preventEliteCreeperDamageToPassiveMobs: {default: true}
    setupDone*: {why: it recorded the set-up of an older release}
    Use permissions: {}
  current: [setupDoneV5]

CustomModels.yml:
  unread:
    useAttributeScaling: {default: true, sets: whether an item with a level skin gets attributes that grow with its level}
    useModels: {default: true, sets: whether items get custom models}

EconomySettings.yml:
  unread:
    enableEconomy: {default: true, sets: whether the item shops open}
    itemResaleValue: {default: 5, sets: the percentage of an item's worth that a sale pays}
    materialWorth.*:
      sets: what a material adds to an item's price
      default: 1
      defaults:
        - [13, [GOLDEN_AXE, GOLDEN_BOOTS, GOLDEN_CHESTPLATE, GOLDEN_HELMET, GOLDEN_HOE, GOLDEN_LEGGINGS,
                GOLDEN_PICKAXE, GOLDEN_SHOVEL, GOLDEN_SWORD, LEATHER_BOOTS, LEATHER_CHESTPLATE, LEATHER_HELMET,
                LEATHER_LEGGINGS, TURTLE_HELMET, WOODEN_AXE, WOODEN_HOE, WOODEN_PICKAXE, WOODEN_SWORD]]
        - [15, [CHAINMAIL_BOOTS, CHAINMAIL_CHESTPLATE, CHAINMAIL_HELMET, CHAINMAIL_LEGGINGS, STONE_AXE,
                STONE_HOE, STONE_PICKAXE, STONE_SHOVEL, STONE_SWORD]]
        - [16, [BOW, IRON_AXE, IRON_BOOTS, IRON_CHESTPLATE, IRON_HELMET, IRON_HOE, IRON_LEGGINGS, IRON_PICKAXE,
                IRON_SHOVEL, IRON_SWORD, SHIELD]]
        - [17, [DIAMOND_AXE, DIAMOND_BOOTS, DIAMOND_CHESTPLATE, DIAMOND_HELMET, DIAMOND_HOE, DIAMOND_LEGGINGS,
                DIAMOND_PICKAXE, DIAMOND_SHOVEL, DIAMOND_SWORD, ELYTRA, ENCHANTED_GOLDEN_APPLE, GOLDEN_APPLE, TRIDENT]]
        - [18, [NETHERITE_AXE, NETHERITE_BOOTS, NETHERITE_CHESTPLATE, NETHERITE_HELMET, NETHERITE_HOE,
                NETHERITE_LEGGINGS, NETHERITE_PICKAXE, NETHERITE_SHOVEL, NETHERITE_SWORD]]
    playerToPlayerPaymentTaxes: {default: 0.2, sets: the tax on a payment between players}
    useVault: {default: false, sets: whether Vault holds the players' coins}
  retired:
    useVault - not recommended: {default: false, successors: [useVault]}

events.yml:
  unread:
    actionEventMinimumCooldownMinutes: {default: 4, sets: how soon a player can set off another action event}
    actionEventsEnabled: {default: true, sets: "whether mining, fishing and tilling set off events"}
    announcementBroadcastWorldOnly: {default: false, sets: whether an event is announced in its own world alone}
    timedEventMinimumCooldownMinutes: {default: 4, sets: the pause between timed events}
    timedEventsEnabled: {default: true, sets: whether there are timed events}
  retired:
    Enable events: {default: true, successors: [actionEventsEnabled, timedEventsEnabled]}
    M*imum event frequency (minutes): &pace {why: the number of players no longer sets the pace of events}
    Maximum amount of online players after which the event frequency won't increase: *pace
    Minimum amount of online players for event to trigger: *pace
    Only broadcast event message in event world*: {default: false, successors: [announcementBroadcastWorldOnly]}

GamblingSettings.yml:
  unread:
    debtCollector.checkIntervalMinutes: {default: 60, sets: how often the debt collector may come}
    debtCollector.debtReductionOnPlayerDeath: {default: 50, sets: the debt that the collector's kill clears}
    debtCollector.spawnChance: {default: 0.5, sets: how likely the debt collector is to come}
    debtCollector.timeoutSeconds: {default: 600, sets: when the debt collector gives up}
    gamblingEnabled: {default: true, sets: whether players can gamble}
    minBet: {default: 10, sets: the lowest bet}
    payouts.blackjack.blackjack: {default: 2.5, sets: what a blackjack pays}
    payouts.blackjack.normal: {default: 2, sets: what a plain win at blackjack pays}
    payouts.coinFlip: {default: 1.9, sets: what a won coin flip pays}
    payouts.coinFlip.edgeChance: {default: 0.01, sets: how often a coin stands on its edge}
    payouts.coinFlip.edgePayout: {default: 5, sets: what a coin on its edge pays}
    payouts.higherLower.multiplierV2: {default: 1.3, sets: what each right guess multiplies the prize by}

ItemSettings.yml:
  unread:
    defaultExperienceMultiplier: {default: 1, sets: how Minecraft's own XP from an elite grows with its level}
    defaultLootMultiplier: {default: 0, sets: how Minecraft's own drops from an elite grow with its level}
    eliteItemScrollChance: {default: 0.1, sets: how often an item scroll drops}
    levelCapForDefaultLootMultiplier: {default: 100, sets: the level at which Minecraft's own drops stop growing}
    preventCustomItemPlacement: {default: true, sets: whether placing a custom item as a block is barred}
    preventEliteItemDiamondToNetheriteUpgrade: {default: true, sets: whether upgrading elite gear to netherite is barred}
    preventEliteItemDisenchantment: {default: true, sets: whether disenchanting elite gear is barred}
    preventEliteItemEnchantment: {default: true, sets: whether vanilla enchanting of elite gear is barred}
    preventEliteItemsFromBreaking: {default: true, sets: whether wear stops short of destroying elite gear}
    useEliteItemScrolls: {default: false, sets: whether elites drop item scrolls}
  retired:
    doRareDropsEffect: {default: true, successors: [enableRareItemParticleEffects]}
    flatDropRate: {default: 0.25, why: the drop rate was lowered when it was replaced}
    itemResaleValue: {default: 5, why: this file has no say in prices}
    maximumLootTier: {why: "it counted tiers, where levels are counted now"}
    tierIncreaseDropRate: {default: 0.05, why: as a rate per level its value would soon make every drop certain}

MobCombatSettings.yml:
  unread:
    doElitesWearArmor: {default: true, sets: whether natural elites are dressed in armour}
    doElitesWearHelmets: {default: true, sets: whether natural elites get a helmet against the sun}
    normalizedRegionalBossBaselineHealthV3: {default: 4, inert: true}
  retired:
    damageToEliteMobMultiplier:
      default: 1
      successors: [normalizedDamageToEliteMultiplier]
      beside: damageToEliteMobMultiplierV2
      why: &formula its value was meant for an older formula
    damageToPlayerMultiplier:
      default: 1
      successors: [normalizedDamageToPlayerMultiplier]
      beside: damageToPlayerMultiplierV2
      why: *formula
    distanceBetweenIncrements: {default: 100, why: &distance distance no longer adds to a level}
    doDisplayMobHealthOnHit: {default: true, successors: [displayVisualHealthBars, displayNumericHealth]}
    doEliteMobDamageDisplayOnly: {}
    doEliteMobHealthDisplayOnly: {}
    doIncreaseEliteMobLevelBasedOnSpawnDistance: {default: false, why: *distance}
    eliteCreeperExplosionsMultiplier: {}
    levelIncreaseAtIncrements: {default: 1, why: *distance}
    mobTierLevelIncrease: {}
    normalizedRegionalBossBaselineDamageV2: {default: 3, successors: [normalizedBaselineDamageV3]}
    resistanceDamageMultiplier: {default: 1, why: "it counted health points, and as a fraction 1 would mean immunity"}
    silenceAllDeathMessages: {}
    strengthAndWeaknessDamageMultipliers: {default: 2, why: "it was about a boss's weak and strong points, not about potions"}
    superMobStackRange: {default: 15}

PeaceBanner.yml:
  unread:
    chunkRadius: {default: 4, sets: how far a peace banner reaches}
    enabled: {default: true, sets: whether a peace banner keeps natural elites away}
    suppressEvents: {default: true, sets: whether a peace banner keeps events away}

ProceduralItemGenerationSettings.yml:
  retired:
    adjectives: &words {why: names are no longer put together from words}
    materialNames: *words
    nameFormats: *words
    nouns: *words
    verb-ers (noun): *words
    verbs: *words

Quests.yml:
  unread:
    maximumActiveQuests: {default: 10, sets: how many quests a player can have at once}
    questEntityTypes:
      sets: the mobs that a generated quest asks for
      default: [BLAZE, CAVE_SPIDER, DROWNED, ELDER_GUARDIAN, ENDERMAN, ENDERMITE, EVOKER, GHAST, GUARDIAN, HOGLIN,
                HUSK, ILLUSIONER, IRON_GOLEM, PIGLIN, PIGLIN_BRUTE, PILLAGER, RAVAGER, SILVERFISH, SKELETON, SPIDER,
                STRAY, VINDICATOR, WITCH, WITHER_SKELETON, WOLF, ZOGLIN, ZOMBIE, ZOMBIFIED_PIGLIN]
    requireQuestTurnIn: {default: true, sets: whether a quest must be handed in before it pays}

resource_pack_config.yml:
  retired:
    "*": {why: so is this whole file}

SpecialItemSystems.yml:
  unread:
    challengeChance: {default: 0.3, sets: how often a failed enchanting starts a challenge}
    criticalFailureChanceDuringChallengeChance: {default: 0.1, sets: how often a lost challenge destroys the item}
    criticalFailureChanceV2: {default: 0.01, sets: how often a failed enchanting destroys the item}
    luckyTicketMultiplier: {default: 2, sets: how much a lucky ticket helps an enchanting}

ValidWorlds.yml:
  retired:
    Nightmare mode worlds: &modes {default: [], why: that game mode is gone}
    nightmareWorlds: *modes
    Valid worlds: {default: true, successors: [validWorlds]}
    Zone-based elitemob spawning worlds: *modes
    zoneBasedWorlds: *modes

enchantments/:
  unread:
    maxEnchantmentLevel:
      sets: how high books can take the enchantment
      default: 1
      defaults:
        - [2, [fire_aspect, frost_walker, ice_breaker]]
        - [3, [blast_radius, critical_strikes, depth_strider, fortune, hunter, ignition, looting, loyalty,
               luck_of_the_sea, lunge, lure, multicast, plasma_boots, quick_charge, respiration, riptide,
               soul_speed, sweeping_edge, swift_sneak, wind_burst]]
        - [4, [breach, drilling, fire_protection, piercing]]
        - [5, [density, earthquake, efficiency, impaling, lightning, repair]]
        - [10, [knockback, loud_strikes, punch, thorns, unbreaking]]
        - [100, [bane_of_arthropods, blast_protection, feather_falling, power, projectile_protection, protection,
                 sharpness, smite]]
    value:
      sets: &worth what each level adds to an item's price
      default: 6
      defaults:
        - [-6, [binding_curse]]
        - [-1, [vanishing_curse]]
        - [10, [enchanted_source, grappling_hook, hunter, ice_breaker, soulbind, summon_merchant]]
        - [13, [critical_strikes, efficiency, fortune, mending, power, protection, sharpness, silk_touch, unbreaking]]
        - [14, [blast_radius, ignition]]
        - [15, [drilling, lightning, repair]]
        - [18, [multicast]]
        - [20, [flamethrower, lucky_source, plasma_boots, summon_wolf]]
        - [50, [earthquake]]
        - [130, [meteor_shower]]
        - [10000, [unbind]]
  retired:
    maxLevel: {why: its defaults were those of an older release}

mobproperties/:
  retired:
    baseDamage: {why: *formula}

potionEffects/:
  unread:
    isEnabled: {default: true, inert: true}
    value:
      sets: *worth
      default: 50
      defaults:
        - [10, [glowing, hunger, infested, mining_fatigue, oozing, raid_omen, trial_omen, unluck, weaving, wind_charged]]
        - [100, [absorption, conduit_power, dolphins_grace, haste, health_boost, instant_damage, instant_health,
                 regeneration, resistance, saturation, strength, wither]]

powers/:
  # The defaults by name are in the files that were written before the built-in powers became Lua.
  unread:
    globalCooldown:
      inert: true
      default: 0
      defaults:
        - [5, &short_waits [ender_dragon_aimed_fireball, ender_dragon_arrow_bombardment,
                            ender_dragon_ender_fireball_bombardment, ender_dragon_fireball_bombardment,
                            ender_dragon_potion_bombardment]]
        - [7, [shield_wall]]
        - [20, [fireworks_barrage, photon_ray]]
        - [30, &middle_waits [ender_dragon_shockwave, ender_dragon_tornado]]
        - [30, &long_waits [ender_dragon_disco_fireballs, ender_dragon_empowered_lightning,
                            ender_dragon_endermite_bombardment]]
        - [100, [lightning_bolts]]
        - [140, [frost_cone]]
    # A script's own is read; this is for the file of a built-in power.
    isEnabled: {default: true, inert: true}
    powerCooldown:
      inert: true
      default: 0
      defaults:
        - [1, [channel_healing]]
        - [30, *short_waits]
        - [30, [fireworks_barrage]]
        - [60, *middle_waits]
        - [60, [photon_ray, shield_wall]]
        - [120, *long_waits]
        - [300, [frost_cone]]
        - [400, [lightning_bolts]]
  retired:
    delayBetweenStrikes: {default: 15, why: &lua the figure is now in the power's Lua file}
    fireballSpeed: {default: 0.5, why: *lua}
  current: [effect, name, powerType]

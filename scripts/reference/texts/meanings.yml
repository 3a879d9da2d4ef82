# The meanings of public Python names that have no docstring. A test fails if a name has both.

hookimpl: Marks a plugin's method as its implementation of the hook of that name.
hookspec: Marks a function as the declaration of a hook. List it in the plugin's `hookspecs`.
TICKS_PER_SECOND: How many ticks make a second of game time.
MAX_LEVEL: The highest level of a boss, an item or an enchantment.
EntityName: A type for a setting that must name an entity type, such as `ZOMBIE`.
MaterialName: A type for a setting that must name a material, such as `STONE`.
TerrainChange: The inputs that the hook `after_terrain_change` can be given.

# Game
Catalogue.bosses: The enabled bosses.
Catalogue.items: The enabled custom items.
Catalogue.packages: The enabled packages, such as dungeons.
Catalogue.powers: The Lua, EliteScript and built-in powers.
Catalogue.diagnostics: The problems that were found while the folder was read.
game.world.entity: The entity with this id, or None if there is none.
game.world.entities: Every entity in this world, players included.
game.combat.lightning: Strikes this place with lightning.
game.bodies.face: Turns the entity to look in this direction.
game.bodies.set_gravity: Sets whether the entity falls.
game.bodies.set_payload: Replaces the projectile's `payload`.
game.blocks.material: The material of the block.
game.blocks.is_solid: Whether the block is solid.
game.blocks.set_time_of_day: Sets the world's time, from 0 to 23,999.
game.blocks.set_weather: Sets the weather to CLEAR, RAIN or THUNDER for this many ticks.
game.items.equip: Puts the item in one of the mob's slots. None empties the slot.
game.display.show: Shows a cosmetic effect, such as particles or a sound.
game.display.tell: Sends a chat line to these players.
game.display.menu: Opens a menu for the player.
game.display.broadcast: Sends a chat line to the whole server.
game.display.log: Writes a line to the server's log.
game.matches.in_world: The match in this world, if there is one.
game.players.skill_level: The player's level in a weapon skill or in Armor.
game.profiles.is_loaded: Whether the player's stored data has arrived.
game.gathering.shear: Takes the fleece off a sheep.
game.abilities.resource: The resource with which the player pays for abilities, if they have one.

# Entities
Entity: Anything that is in a world.
Entity.id: The id by which inputs and effects name it.
Entity.type: Its entity type, such as `ZOMBIE` or `PLAYER`.
Entity.x: With `y` and `z`, the position of its feet.
Entity.vx: With `vy` and `vz`, its velocity in blocks a tick.
Entity.gravity: Whether it falls.
Entity.vehicle: The entity that it rides.
Entity.passengers: The entities that ride it.
Entity.velocity: In blocks a tick.
Entity.box: Its bounding box.
Living: An entity that has health.
Living.absorption: Extra health that damage takes first.
Living.tags: The tags that `game.statuses.set_tag` has given it.
Living.statuses: Its active statuses, by name.
Living.freeze_ticks: Its freeze counter, which `game.statuses.chill` raises.
Living.fall_distance: How far it has fallen since it last stood on the ground.
Living.immune_until_tick: When its hit immunity, the short protection after a hit, ends.
Living.speed: Its movement speed. This and the next six values include the effect of its statuses.
Living.size: A factor on its normal size.
Living.ai: Whether its AI is on.
Living.aware: Minecraft's "aware" flag. A mob that is not aware neither chases nor attacks.
Living.alive: Whether it is in a world and not dead.
Living.eyes: The position of its eyes.
Player: A player who is online.
Player.permissions: Those that the driver gave. To test one, use `game.players.has_permission`.
Player.operator: Whether they are in the group `admin`.
Player.npc: Whether they are an NPC, which gets no loot.
Player.shield_since_tick: When they raised their shield, or None while it is down.
Player.last_melee_tick: When they last swung at something.
Mob: A living entity that is not a player.
Mob.follow_range: How far away it notices a target.
Mob.target: The entity that it is attacking.
Mob.routine: Its progress through its type's attacks.
Mob.errand: The move order that it is following.
Mob.dragon_phase: For an ender dragon, Bukkit's name for what it is doing.
Mob.loyalty: Set while it is a player's companion.
Elite.first_phase: The boss file that it spawned from.
Elite.threat: Each player's threat, by player id. It attacks the player who has the most.
Elite.summoner: The boss whose reinforcement it is.
Elite.is_mount: Whether it was spawned for another boss to ride.
Elite.mount: The mob that was spawned for it to ride.
Projectile.last_tick: The last tick of its life, if it hits nothing.
Payload.becomes_block: Whether a falling block stays as a block where it lands.
Errand.speed: A factor on the mob's usual speed.
Passive.traits: Changes that apply only under certain conditions.
AbilityCard.purposes: What the ability is for. Bots use this to decide when to cast it.
Errand.until_tick: When the mob gives up.
Errand.teleport_on_timeout: Whether it is then teleported to the goal.
GameMode: Minecraft's game modes. Mobs attack only players in survival or adventure mode.
CombatMode: Which formulas an elite fights by. Its file's `normalizedCombat` and `scaledCombat` choose.

# Geometry
Location.shifted: The location at this offset from it.
Location.in_world: The same coordinates in another world.
Location.facing: The same position, looking in this direction.
Location.block: The coordinates of the block that it is in.
Location.__add__: "`location + offset` is the location at that offset."
Location.__sub__: "`a - b` is the vector from `b` to `a`."
Vec.dot: The dot product.
Box.grown: The box, extended by these amounts on both sides.
Box.shifted: The box, moved by these amounts.
Box.distance_to: The distance from the box to this point. It is 0 for a point inside.
Chunk.of: The chunk that holds this location.

# Events
Cancellable: An event that a plugin can prevent.
Cancellable.cancelled_by: The plugin or power that cancelled it.
Cancellable.cancel: Prevents the event.
Adjustable.amount: The amount before the steps in a `before_` hook, and the final one afterwards.
Adjustable.steps: The steps that have been added so far.
Adjustable.scale: Adds a step that multiplies the amount by `factor`.
Adjustable.add: Adds a step that adds `extra` to the amount.
WorkingLine.name: The name of the step.
WorkingLine.amount: The amount after the step.
WorkingLine.factor: What the step multiplied by, if it was a multiplication.
Damage.attacker: Who is responsible for it, if anyone is.
Hit.skill: The skill of the weapon.
Strike.gear_score: The score of the player's armour that the formula used.
Strike.blocked: Whether the player blocked it with a shield.
AttackKind: How a player's hit was dealt.
AttackKind.FIREBALL: A staff's fireball.
AttackKind.STAFF_STRIKE: A melee hit with a staff.
Cause: The cause of some damage, by Bukkit's name for it.
CoinGain: Coins that a player is about to get.
CoinGain.elite: The elite whose death pays them, if any.
XpGain.elite: The elite whose death pays it, if any.
BlockUse: A player is right-clicking a block.
BlockUse.inventory: The plain stacks that the player carries.
Admission.watching: Whether they enter as a spectator.
Stat: A value of a living entity that a `Modifier` can change.
Stat.AI: This and the next three are switches, which are off at 0.
StatusPulse.every_ticks: It pulses whenever the status's remaining time is a multiple of this.
StatusPulse.lethal: Whether its damage can kill.

# Items and loot
Equipment: What an entity wears and holds.
Equipment.__getitem__: "`equipment[slot]` is the item in that slot."
Equipment.armor: The pieces of armour that are worn.
Equipment.with_item: A copy that has this item in this slot.
Slot: One of the six places for equipment.
Item.enchantment: The level of this enchantment on the item, or 0.
ItemEffect.on_target: Whether it goes to the target of a hit instead of the wearer.
ItemEffect.on_hit: Whether it is given at each hit instead of continuously.
KillClaims.excluded: The ids of the players who have been excluded so far.
KillShare: One player's part in a kill.
KillShare.weapon_damage: The part of `damage` that earns weapon XP.
Drop.entry: The entry of `uniqueLootList` that it came from, if any.
ClassLootOdds: The class loot of one boss, as `mobwright loot` prints it.
FamilyOdds: The odds of one family of class loot, such as `SWORDS`.

# Skills, classes and abilities
Skill: The weapon skills and Armor.
SkillGroup: The heading under which `/stats` lists a skill.
ClassForm.band: The levels that the form covers.
ClassForm.resource: What its abilities are paid with.
LevelBand.holds: Whether this level is in the band.
Ability: One ability of a class, as data.
Ability.cost: How much of the class's resource a cast takes.
Ability.ordinary_foes: With the mechanic `ORDINARY_FOE_VARIANT`, what it does instead to enemies that are neither large nor bosses.
Passive: The bonuses that a form gives without being cast.
AbilitySlot: One of the three abilities that a player has at a time.
AbilityPurpose: What an ability is good for. Bots choose by it.
AbilityLanding.level: The caster's level in their class.
AbilityLanding.control_ticks: How long a crowd-control effect lasts.
ResourceGauge: How much of their class's resource, such as stamina, a player has.

# Matches
Match: A fight with a list of players and an end, such as a dungeon run or a class trial.
Match.objective: The elite whose death wins it, if it was started with one.
Match.roster: The players who take part, alive or not.
Match.starting_roster: The roster as it was at the start.
MatchState: The stages of a match, in order.
Outcome: How a match ended.
Dungeon.difficulties: All the difficulties that it offers.
Dungeon.difficulty: The one that was chosen.
Dungeon.protected: Whether its world is protected, as by the package's `protect`.
DifficultyScheme.id_of: The resolved ID of one of the package's difficulties.
DifficultyScheme.matches: Whether a `difficultyID` filter with these IDs passes on this difficulty.

# Settings, stored data and content
Severity: How serious a diagnostic is.
Diagnostic.code: The kind of problem, such as `unknown-key`.
MobProperties: The settings in `mobproperties/`, which has one file for each type of elite.
ImportSource: A plugin whose players `mobwright import` can read.
ForeignPlayer: A player as EliteMobs or mcMMO stored them.
BossDefinition: One file of `custombosses/`.
BossDefinition.id: The file's name, with its extension.
BossDefinition.file: The file's path in the data folder.
BossDefinition.summons: The summon entries of the key `powers`.
ItemDefinition: One file of `customitems/`.
ItemType: Where a custom item can drop.
PackageDefinition: One file of `content_packages/`.
PackageDefinition.is_instanced: Whether each run gets its own copy of the world.
PackageDefinition.is_dynamic: Whether the players choose its level.
Difficulty: One entry of a package's `difficulties`.
LuaPower: A power that is written in Lua.
BotTurn: What one of the arena's bots knows when it chooses its move.

# Hosts and tests
Content.bosses: The enabled bosses, by file name. The next three are alike.
Content.settings_line: The line of a settings file on which these nested keys stand.
Host.content: What to play.
Host.seed: The seed of all randomness.
Host.enable: Plugins to switch on, whatever `mobwright.yml` says.
Host.disable: Plugins to switch off.
Host.installed: Whether installed plugins are loaded.
Host.explain: Whether damage and XP carry their breakdown.
Host.cosmetics: Whether cosmetic effects are made.
Host.storage: Where saved data goes.
LoadedPlugin: A plugin that a host has loaded.
LoadedPlugin.hooks: The hooks that it implements.
Arena.seed: The seed of all randomness.
Arena.enable: Plugins to switch on, whatever `mobwright.yml` says.
Arena.disable: Plugins to switch off.
Arena.plugins: Further plugin classes or objects, which need not be installed.
Arena.difficulty: With `normal`, `hard` or `mythic`, the arena is a dungeon of that difficulty.
Arena.allow_script_faults: Records a power's error as a `ScriptFault`, instead of failing the test.
Arena.storage: Where saved data goes. By default, a new `MemoryStorage`.
Arena.practice: Keeps every player's health at 1 or more.
Arena.tick: The current tick.
Arena.at: Turns an offset from the middle of the arena into a location.
Arena.damage_to: Every `Damaged` effect on this victim so far.
Arena.log: The lines that have been written to the server's log.
Fighter.dig: Breaks a block with a shovel, as `mine` does with a pickaxe.
Fighter.chop: Breaks a block with an axe, as `mine` does with a pickaxe.
Fighter.place: Places a block.
Fighter.fish: Catches this material with a rod.
Fighter.fall: Falls this many blocks.
Fighter.loot: Every item that the player has been given so far.
Fighter.messages: Every chat line that the player has been sent so far, with its colour codes.

# Inputs
BlockBroken: A player has broken a block.
BlockPlaced: A player has placed a block.
ChunkLoaded: The server has loaded a chunk.
ChunkUnloaded: The server has unloaded a chunk.
ControlInput: A key press or a click of a player's.
GameModeChanged: A player's game mode has changed.
Left: A player has logged out.
MobTamed: A player has tamed an animal.
MouseButton: The button of a click.

# Effects
BossBarHidden: Removes the player's boss bar with this `key`.
CombatHudHidden: Removes the player's combat display.
EntityMoved: An entity is now at this location.
GameModeSet: The driver must put the player in this game mode.
Healed: An entity has gained `amount` health, and now has `health`.
HudGauge: One bar of the combat display.
InputRefused: The host could not act on an input. `input` says what kind it was.
Log: A line for the server's log.
StatusEnded: A status of an entity has ended.
Teleported: An entity has been teleported.
TimeOfDaySet: The driver must set a world's time, from 0 to 23,999.
Title: Shows a title and a subtitle on a player's screen.

# Storage
MemoryStorage.slow: Answers on the next tick instead of at once.
Record.version: 1, plus the number of upgrades that the `stored` class had when it was written.
Save.number: Counts up with each save. Answer with a `SaveConfirmed` of this number.
Save.records: Players' data, by player id and then by the key of its `stored` class.
Save.grants: The items that were given out along with these changes.
Save.pages: Server data, by the key of its `stored` class and then by name. None deletes a page.
ProfileReleased: The host has finished with this player, so another server may load them.
PageWanted: Asks for one page of server data. Answer with `PageLoaded`.
PlayerSought: Asks for the last player to have joined with this name. Answer with `PlayerFound`.
PlayerSought.ticket: A number that the answer must repeat.
RankingWanted: Asks for `count` rows of a leaderboard, after the first `skip`. Answer with `RankingFound`.
RankingWanted.ticket: A number that the answer must repeat.
RankingWanted.key: The key of the `stored` class whose `scores` are ranked.
ProfileLoaded: The answer to `ProfileWanted`. A new player has an empty profile.
PageLoaded: The answer to `PageWanted`. `record` is None if no such page is stored.
RankingFound: The answer to `RankingWanted`, with the best score first.

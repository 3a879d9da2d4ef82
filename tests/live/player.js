// A mineflayer bot that knows only what a player's client is sent, and does only what one can do.

import { setTimeout as sleep } from 'node:timers/promises'

import mineflayer from 'mineflayer'

import { until } from './waiting.js'

const TICK_MS = 50
const SWING_TICKS = 13
const REACH = 2.8
const FIREBOX_X = 108
const DROP_STACK = 3
const SWAP_HANDS = 6
const TURNED_AWAY = /^The rules are not running just now/
const ARMOUR = { helmet: 'head', chestplate: 'torso', leggings: 'legs', boots: 'feet' }

export class Player {
  chat = []
  bars = []
  actionBars = []
  /** The names of the packets that have come. */
  packets = new Set()
  /** What the client could not read. */
  faults = []
  /** Why the server has turned them out. */
  kicked = null
  #worlds = 0
  #enchantments = []
  #typed = null
  /** Bots that swung in step would lose all hits but the first to the target's hit immunity. */
  #swingTicks = SWING_TICKS + 3 * (Player.#made++ % 3)
  static #made = 0

  constructor(name, port) {
    this.name = name
    const options = { host: '127.0.0.1', port, username: name, auth: 'offline', version: '1.21.11' }
    const bot = (this.bot = mineflayer.createBot({ ...options, logErrors: false }))
    bot.on('error', (error) => error.code || this.faults.push(error.message))
    bot.on('messagestr', (text, place) => place === 'game_info' || this.chat.push(text))
    // On a busy machine the rules can fall so far behind that the server turns a command away.
    bot.on('messagestr', (text) => TURNED_AWAY.test(text) && this.#typeAgain())
    bot._client.on('disconnect', ({ reason }) => (this.kicked = plain(reason)))
    bot._client.on('kick_disconnect', ({ reason }) => (this.kicked = plain(reason)))
    bot._client.on('respawn', () => this.#worlds++)
    bot._client.on('packet', (_, { name }) => this.packets.add(name))
    bot._client.on('boss_bar', ({ title }) => title && this.bars.push(plain(title)))
    bot._client.on('action_bar', ({ text }) => this.actionBars.push(plain(text)))
    bot._client.on('registry_data', ({ id, entries }) => {
      if (id === 'minecraft:enchantment') this.#enchantments = entries.map((it) => it.key)
    })
    // The ground under their feet goes only when they leave its world.
    bot._client.on('unload_chunk', ({ chunkX, chunkZ }) => {
      if (chunkX !== this.position.x >> 4 || chunkZ !== this.position.z >> 4) return
      this.#worlds++
      bot.clearControlStates()
    })
    // mineflayer still divides this by 8000, as older protocols needed.
    bot.once('login', () => {
      // Minecraft's own figure, whose sums are exact. With 0.3, rounding lets mineflayer into some walls.
      bot.physics.playerHalfWidth = Math.fround(0.6) / 2
      bot._client.on('entity_velocity', ({ entityId, velocity: { x, y, z } }) => {
        if (entityId === bot.entity.id) bot.entity.velocity.set(x, y, z)
      })
    })
    bot.on('entityDead', (entity) => (entity.isDead = true))
  }

  async arrive() {
    await until(`${this.name}'s gear`, () => this.bot.inventory && this.items(/Guild Boots/).length)
    await this.#settle()
  }

  get position() {
    return this.bot.entity.position
  }

  ticks(count) {
    return sleep(count * TICK_MS)
  }

  hears(pattern, from = 0) {
    const found = () => this.chat.slice(from).map((it) => it.match(pattern)).find(Boolean)
    return until(() => `${this.name} to hear ${pattern} in:\n${this.chat.slice(from).join('\n')}`, found)
  }

  isKicked(reason) {
    return until(() => `${this.name} to be kicked for ${reason}, and not for ${this.kicked}`, () => reason.test(this.kicked))
  }

  /** Each packet of this name that comes from now on. */
  collect(name) {
    const packets = []
    this.bot._client.on(name, (packet) => packets.push(packet))
    return packets
  }

  count(name) {
    return this.items(name).reduce((sum, item) => sum + item.count, 0)
  }

  async coins() {
    const answer = await until('the profile', async () => (await this.ask('/em money check', /Coins: (\d+)|not loaded/))[1])
    return Number(answer)
  }

  /** Grants come in order, so whatever was owed has come before this one. Only for an operator. */
  async collectAll() {
    const before = this.count(/Heavy Blade/)
    this.type(`/em loot give ${this.name} heavy_blade`)
    await until('a later grant', () => this.count(/Heavy Blade/) > before)
  }

  /** Throws what they hold. Only the server's answer changes their inventory. */
  drop() {
    this.bot._client.write('block_dig', { status: DROP_STACK, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 })
  }

  itemsOnTheGround() {
    return Object.values(this.bot.entities).filter((it) => it.name === 'item')
  }

  type(command) {
    this.#typed = command
    this.bot.chat(command)
  }

  /** The match of `answer` in a line that comes after the command. */
  ask(command, answer) {
    const from = this.chat.length
    this.type(command)
    return this.hears(answer, from)
  }

  /** Waits until `cause` has taken them to another world. */
  async travel(cause) {
    const before = this.#worlds
    await cause()
    await until(() => `${this.name} to change worlds:\n${this.chat.join('\n')}`, () => this.#worlds > before)
    await this.#settle()
  }

  /** Clicks the entry of the open menu whose label matches. */
  async choose(label) {
    const entries = () => this.bot.currentWindow?.containerItems() ?? []
    const entry = await until(`the entry ${label}`, () => entries().find((it) => label.test(nameOf(it))))
    await this.bot.clickWindow(entry.slot, 0, 0)
  }

  items(name) {
    return this.bot.inventory.slots.filter((item) => item && name.test(nameOf(item)))
  }

  enchantmentsOf(item) {
    const { enchantments } = component(item, 'enchantments')
    return Object.fromEntries(enchantments.map(({ id, level }) => [this.#enchantments[id], level]))
  }

  async hold(name) {
    await this.bot.equip(await until(`the item ${name}`, () => this.items(name)[0]), 'hand')
  }

  async dress() {
    for (const [piece, place] of Object.entries(ARMOUR)) {
      await this.bot.equip(this.items(new RegExp(`Guild ${piece}`, 'i'))[0], place)
    }
  }

  pressSwapHands() {
    const location = { x: 0, y: 0, z: 0 }
    this.bot._client.write('block_dig', { status: SWAP_HANDS, location, face: 0, sequence: 0 })
  }

  /** Living mobs with such a name, the nearest first. */
  foes(name = /./) {
    const isFoe = (it) => it.name !== 'player' && !it.isDead && it.metadata?.[2] && name.test(plain(it.metadata[2]))
    const distance = (it) => it.position.distanceTo(this.position)
    return Object.values(this.bot.entities).filter(isFoe).sort((a, b) => distance(a) - distance(b))
  }

  sees(name) {
    return until(`${this.name} to see ${name}`, () => this.foes(name)[0])
  }

  /** Faces the place, and walks on unless it is `within` reach. Returns whether it is. */
  async stepToward(place, within) {
    const isThere = this.position.xzDistanceTo(place) <= within
    await this.bot.lookAt(place.offset(0, 1.2, 0), true)
    this.bot.setControlState('forward', !isThere)
    const { isCollidedHorizontally, isInWater } = this.bot.entity
    this.bot.setControlState('jump', !isThere && Boolean(isCollidedHorizontally || isInWater))
    return isThere
  }

  walkTo(place, within = 0.5) {
    return until(() => `a walk from ${this.position} to ${place}`, () => this.stepToward(place, within))
  }

  /** Fights the nearest foe until `isOver`, and heads for `onward()` while none is near. */
  async fight(isOver, { onward = null, sight = 12, patience = 120_000 } = {}) {
    let swungAt = 0
    const turn = async () => {
      const foe = this.foes().find((it) => !onward || this.#isInView(it, sight))
      const goal = foe?.position ?? onward?.() ?? this.position
      await this.stepToward(goal, foe ? REACH - 0.5 : REACH)
      const isInReach = foe?.position.distanceTo(this.position) <= REACH
      if (isInReach && Date.now() > swungAt + this.#swingTicks * TICK_MS) {
        this.bot.attack(foe)
        swungAt = Date.now()
      }
      return isOver()
    }
    await until(() => `the end of a fight at ${this.position}:\n${this.chat.join('\n')}`, turn, patience)
    this.bot.clearControlStates()
  }

  /** Fights along the Old Kiln's middle line, where its doors are. */
  delve(isOver) {
    const onward = () => this.position.clone().set(Math.min(this.position.x + 4, FIREBOX_X), 64, 0.5)
    return this.fight(isOver, { onward, patience: 300_000 })
  }

  /** XP toward the next level of an elite skill. Only an administrator may ask. */
  async eliteXp(skill) {
    const line = new RegExp(`^${skill} \\d+ \\((\\d+)/`)
    return Number((await this.ask(`/em skill check ${this.name}`, line))[1])
  }

  async gatheringXp(skill) {
    return Number((await this.ask('/stats', new RegExp(`^${skill}: \\d+ XP\\((\\d+)/`)))[1])
  }

  /**
   * The states in a box, corners included, with x running fastest, then z, then y. Each is written
   * as `snow[layers=4]`, with all its properties in the order of their names. Waits for the chunks.
   */
  async blocksIn([west, bottom, north], [east, top, south]) {
    const [cell, texts, states] = [this.position.clone(), new Map(), []]
    for (let x = west >> 4; x <= east >> 4; x++) {
      for (let z = north >> 4; z <= south >> 4; z++) await until(`chunk ${x},${z}`, () => this.bot.world.getColumn(x, z))
    }
    for (let y = bottom; y <= top; y++) {
      for (let z = north; z <= south; z++) {
        for (let x = west; x <= east; x++) {
          const id = this.bot.world.getBlockStateId(cell.set(x, y, z))
          if (!texts.has(id)) texts.set(id, stateOf(this.bot.blockAt(cell)))
          states.push(texts.get(id))
        }
      }
    }
    return states
  }

  /** Written as by `blocksIn`. */
  defaultStateOf(name) {
    const Block = this.bot.blockAt(this.position).constructor
    return stateOf(Block.fromStateId(this.bot.registry.blocksByName[name].defaultState, 0))
  }

  /** Walks to the nearest such block that lies in the open. */
  async approach(material) {
    const isOpen = (block) => this.bot.blockAt(block.position.offset(0, 1, 0)).name === 'air'
    const search = { matching: (it) => it.name === material, useExtraInfo: isOpen, maxDistance: 40 }
    const block = await until(material, () => this.bot.findBlock(search))
    await this.walkTo(block.position.offset(0.5, 0, 0.5), 2)
    await this.#settle()
    return block
  }

  /** Neither bots nor mobs find paths, so two with a wall between them would stand there for ever. */
  #isInView(foe, sight) {
    const way = foe.position.minus(this.position)
    const distance = way.norm()
    return distance < sight && !this.bot.world.raycast(this.position.offset(0, 1.2, 0), way.unit(), distance)
  }

  async #typeAgain() {
    const command = this.#typed
    await this.ticks(20)
    if (command && command === this.#typed) this.type(command)
  }

  #settle() {
    const isSteady = () => this.bot.entity.onGround && this.bot.blockAt(this.position)
    return this.ticks(5).then(() => until(`${this.name} to stand`, isSteady))
  }
}

function stateOf(block) {
  const properties = Object.entries(block.getProperties()).map(([key, value]) => `${key}=${value}`)
  return properties.length ? `${block.name}[${properties.sort()}]` : block.name
}

export function component(item, type) {
  return item.components.find((it) => it.type === type)?.data
}

export function nameOf(item) {
  const name = component(item, 'custom_name')
  return name ? plain(name) : item.name
}

/** The words of a text component, which comes as NBT. */
export function plain(tag) {
  if (typeof tag === 'string') return tag
  if (Array.isArray(tag)) return tag.map(plain).join('')
  if (typeof tag.type === 'string') return plain(tag.value)
  return plain(tag.text ?? tag[''] ?? '') + plain(tag.extra ?? '')
}

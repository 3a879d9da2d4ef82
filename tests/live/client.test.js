// What Mojang's client insists on and mineflayer does not, checked in the packets themselves.

import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { after, before, test } from 'node:test'
import { gzipSync } from 'node:zlib'

import { Stack } from './stack.js'
import { until } from './waiting.js'

const DRAGON_PARTS = 8
const REGION = new URL('../samples/states/format-1/worlds/wilds/region/r.0.0.mca', import.meta.url)
// A compound with no name, which holds nothing.
const LEVEL = gzipSync(Buffer.from([10, 0, 0, 0]))
const WORLDS = { meadow: ['region'], furnace: ['DIM-1/region'], beyond: ['DIM1/region'], packaged: ['region', 'DIM-1/region'], hollow: [] }

let stack, ana, worldsBefore

function worldFiles({ state }) {
  const folder = path.join(state, 'worlds')
  const names = fs.readdirSync(folder, { recursive: true }).filter((it) => !it.startsWith('wilds'))
  return names.sort().map((name) => [name, fs.statSync(path.join(folder, name)).mtimeMs])
}

function prepare({ state, data }) {
  const put = (bytes, ...parts) => {
    fs.mkdirSync(path.join(...parts.slice(0, -1)), { recursive: true })
    fs.writeFileSync(path.join(...parts), bytes)
  }
  for (const [name, folders] of Object.entries(WORLDS)) {
    put(LEVEL, state, 'worlds', name, 'level.dat')
    for (const folder of folders) {
      put(fs.readFileSync(REGION), state, 'worlds', name, folder, 'r.0.0.mca')
      // Minecraft leaves such files, and Minestom would write a header into them.
      put('', state, 'worlds', name, folder, 'r.-1.0.mca')
    }
  }
  put('', state, 'worlds', 'broken', 'region', 'r.0.0.mca', 'not a file')
  put('contentType: OPEN_DUNGEON\nworldName: packaged\nenvironment: NETHER\n', data, 'content_packages', 'packaged.yml')
  worldsBefore = worldFiles({ state })
}

before(async () => {
  stack = await Stack.start({ operators: ['ana'], prepare })
  ana = await stack.join('ana')
})
after(() => stack.stop(/Minestom has caught|IOException: Is a directory|CompletionException/))

test('every particle has valid data, and is shown at any distance and setting', async () => {
  const names = ana.bot.registry.particlesArray.map((it) => it.name)
  const packets = ana.collect('world_particles')
  const place = { world: 'guild_hall', x: 3.5, y: 66, z: 4.5 }
  const still = { x: 0, y: 0, z: 0 }
  for (const name of names) {
    stack.tap.order({ op: 'particles', particle: name.toUpperCase(), locations: [place], count: 1, spread: still, speed: 0 })
  }
  await until(() => `${names.length} particles, not ${packets.length}`, () => packets.length === names.length, 10_000)

  assert.deepEqual(packets.filter((it) => !(it.longDistance && it.alwaysShow)), [])
  const data = Object.fromEntries(packets.map(({ particle }) => [particle.type, particle.data]))
  assert.equal(data.item.itemCount, 1)
  assert.notEqual(data.item.itemId, ana.bot.registry.itemsByName.air.id)
  for (const name of ['block', 'block_marker', 'falling_dust', 'dust_pillar', 'block_crumble']) assert.ok(data[name] > 0, name)
  for (const name of ['dust', 'dust_color_transition']) assert.equal(data[name].scale, 1, name)
  assert.deepEqual([data.vibration.position, data.vibration.ticks], [{ x: 3, y: 66, z: 4 }, 20])
  assert.deepEqual(data.trail.target, { x: 3.5, y: 66, z: 4.5 })
})

test("an ender dragon's parts have ids of their own, and a hit on any of them is a hit on it", async () => {
  const spawns = ana.collect('spawn_entity')
  ana.type('/em spawn boss straw_dragon')
  const dragon = await ana.sees(/Straw Dragon/)
  ana.type('/em spawn boss straw_bale')
  await ana.sees(/Straw Bale/)
  assert.deepEqual(spawns.filter((it) => it.entityId > dragon.id && it.entityId <= dragon.id + DRAGON_PARTS), [])

  const hurts = ana.collect('damage_event')
  const hits = () => hurts.filter((it) => it.entityId === dragon.id).length
  for (let part = 1; part <= DRAGON_PARTS; part++) {
    ana.bot._client.write('use_entity', { target: dragon.id + part, mouse: 1, sneaking: false })
    await until(`a hit on part ${part}`, () => hits() === part, 10_000)
    await ana.ticks(13)
  }
})

test('Efficiency and Depth Strider reach the client as attributes, while they are held and worn', async () => {
  const amounts = {}
  ana.bot._client.on('entity_update_attributes', ({ entityId, properties }) => {
    if (entityId !== ana.bot.entity.id) return
    for (const { key, modifiers } of properties) amounts[key] = modifiers.filter((it) => /enchantment/.test(it.uuid))
  })
  const amountOf = (name) => Object.values(amounts).flat().find((it) => it.uuid.includes(name))?.amount
  for (const item of ['swift_pick', 'wading_boots']) ana.type(`/em loot give ana ${item} 1`)

  await ana.hold(/Wading Boots/)
  await ana.hold(/Swift Pick/)
  // The level squared, plus 1.
  await until(() => `Efficiency in ${JSON.stringify(amounts)}`, () => amountOf('efficiency') === 26, 10_000)
  assert.equal(amountOf('depth_strider'), undefined)
  await ana.bot.equip(ana.items(/Wading Boots/)[0], 'feet')
  // A third for each level.
  await until('Depth Strider', () => Math.abs(amountOf('depth_strider') - 2 / 3) < 1e-6)
  await ana.hold(/Guild Sword/)
  await until('Efficiency to end', () => amountOf('efficiency') === undefined)
})

test('a block that Efficiency digs sooner is accepted', async () => {
  await stack.toughen(ana)
  await ana.travel(() => ana.type('/em go wilds'))
  await ana.hold(/Swift Pick/)
  const { position } = await ana.approach('coal_ore')
  // Hardness 3 at a speed of 2 + 26 takes 4 ticks, and with no Efficiency 45.
  for (const status of [0, 2]) {
    ana.bot._client.write('block_dig', { status, location: position, face: 1, sequence: 0 })
    await ana.ticks(4)
  }
  await until('coal', () => ana.count(/^coal$/), 10_000)
})

test('one who is sent to a world that cannot be read is told, and can join again', async () => {
  const lost = await stack.join('lost')
  lost.type('/em go broken')
  await lost.isKicked(/That world cannot be loaded/)
  const back = await stack.join('lost')
  assert.equal(back.bot.blockAt(back.position.offset(0, -1, 0)).name, 'red_wool')
})

test("an operator's worlds are shown as their own dimensions, and are never written to", async () => {
  await ana.ask('/gamemode spectator', /spectator/)
  ana.bot.physicsEnabled = false
  const respawns = ana.collect('respawn')
  for (const [world, dimension] of Object.entries({ furnace: 'the_nether', beyond: 'the_end', packaged: 'the_nether', meadow: 'overworld' })) {
    const count = respawns.length
    ana.type(`/em go ${world}`)
    await until(world, () => respawns.length > count)
    assert.equal(respawns.at(-1).worldState.name, `minecraft:${dimension}`)
    await until(`the ground of ${world}`, () => ana.bot.blockAt(ana.position.clone().set(0, 32, 0))?.name === 'bedrock')
  }
  await stack.server.logs(/hollow is skipped: it has no chunks/)
  await stack.server.stop()
  assert.deepEqual(worldFiles(stack), worldsBefore)
})

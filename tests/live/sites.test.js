// A dungeon's own world, as the runtime and the server both know it.

import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { after, before, test } from 'node:test'
import { promisify } from 'node:util'

import { bytesOf, chunkTag, filesOf, MINECRAFT, PACKED, section, writeRegions } from './regions.js'
import { Stack } from './stack.js'
import { until } from './waiting.js'

const SAMPLES = process.env.MOBWRIGHT_REAL_WORLDS
const NEEDS_SAMPLES = { skip: !SAMPLES && !process.env.CI && 'set MOBWRIGHT_REAL_WORLDS to a data folder with challenge 10' }
const CHALLENGE = 'em_id_enchantment_challenge_10'

/** The pillar stands in two chunks. Through its slit, one block high, a mob can see and cannot pass. */
const PILLAR = { west: 14, east: 17, north: 6, south: 10 }
const COURT = [
  ['STONE', [0, 64, 0], [31, 64, 15]],
  ['BRICKS', [PILLAR.west, 65, PILLAR.north], [PILLAR.east, 69, PILLAR.south]],
  ['AIR', [PILLAR.west, 66, 8], [PILLAR.east, 66, 8]],
]
const PEN = [
  ['STONE', [0, 64, 0], [31, 64, 15]],
  ['OAK_STAIRS[facing=east]', [2, 65, 2], [2, 65, 2]],
  ['OAK_FENCE', [14, 65, 2], [16, 65, 2]],
  ['OAK_FENCE', [16, 65, 3], [16, 65, 3]],
  ['STONE', [13, 65, 2], [13, 65, 2]],
]
const HUSK_WIDTH = 0.6

let stack, ana

const regionsOf = (world, data = stack.data) => path.join(data, 'world_blueprints', world, world, 'region')

/** `start` and `post` are the places of the player and of the boss. */
function writeDungeon(data, world, { start = '10.5,65,8.5', post = '21.5,65,8.5', rooms = [], boss = 'straw_knight' } = {}) {
  const write = (folder, fields) => {
    fs.mkdirSync(path.join(data, folder), { recursive: true })
    fs.writeFileSync(path.join(data, folder, `${world}.yml`), JSON.stringify(fields))
  }
  write('content_packages', {
    contentType: 'INSTANCED_DUNGEON',
    worldName: world,
    dungeonConfigFolderName: world,
    startLocation: `${world},${start}`,
    dungeonObjectives: [`${world}.yml`],
    difficulties: [{ name: 'normal', id: 0 }],
    rooms: rooms.map(([material, from, to]) => `material=${material}:from=${from}:to=${to}`),
  })
  write('custombosses', { extends: `${boss}.yml`, isRegionalBoss: true, instanced: true, alert: true, spawnLocations: [`${world},${post}`] })
}

/** Saves the court as a blueprint of chunks 0,0 and 1,0. */
function saveCourt(regions) {
  const holds = (cell) => ([, from, to]) => cell.every((it, axis) => it >= from[axis] && it <= to[axis])
  const chunkAt = (chunkX) => {
    const states = section((x, y, z) => COURT.findLast(holds([16 * chunkX + x, 64 + y, z]))?.[0].toLowerCase() ?? 'air')
    return [chunkX, 0, PACKED.zlib(bytesOf(chunkTag({ version: MINECRAFT['1.21'], sections: { 4: states } })))]
  }
  writeRegions(regions, [0, 1].map(chunkAt))
}

function prepare({ data }) {
  writeDungeon(data, 'built_court', { rooms: COURT })
  writeDungeon(data, 'pen', { rooms: PEN, boss: 'straw_bale' })
  const saved = { saved_court: {}, no_start: { start: '-3.5,65,8.5' }, no_post: { post: '40.5,65,8.5' } }
  for (const [world, places] of Object.entries(saved)) {
    writeDungeon(data, world, places)
    saveCourt(regionsOf(world, data))
  }
  if (!SAMPLES) return
  writeDungeon(data, CHALLENGE, { start: '14.5,65,-12.5', post: '1.5,65,0.5', boss: 'straw_bale' })
  fs.cpSync(regionsOf(CHALLENGE, SAMPLES), regionsOf(CHALLENGE, data), { recursive: true, dereference: true })
}

before(async () => {
  stack = await Stack.start({ prepare })
  ana = await stack.join('ana')
})
after(() => stack.stop(/no_(start|post)_1 could not be made/))

async function inside(world, visit) {
  await ana.travel(() => ana.type(`/em dungeon enter ${world} normal`))
  try {
    await visit()
  } finally {
    await ana.travel(() => ana.type('/em quit'))
  }
}

/** How far a husk that stands here is from touching the pillar. */
function clearance({ x, z }) {
  return Math.max(PILLAR.west - x, x - PILLAR.east - 1, PILLAR.north - z, z - PILLAR.south - 1) - HUSK_WIDTH / 2
}

for (const [world, kind] of [['saved_court', 'a saved world'], ['built_court', 'a world of rooms']]) {
  test(`in ${kind}, a boss walks round a pillar and hits the player behind it`, async () => {
    const trail = []
    const note = (entity) => entity.name === 'husk' && trail.push(entity.position.clone())
    const hits = stack.tap.count((it) => it.op === 'damaged' && it.cause === 'ENTITY_ATTACK' && it.entity === ana.bot.player.uuid)
    ana.bot.on('entityMoved', note)
    await inside(world, async () => {
      await ana.ask('/em start', /starts the run/)
      await ana.sees(/Straw Knight/)
      const { health } = ana.bot
      await until(() => `a hit, after a walk to ${trail.at(-1)}`, () => hits() && ana.bot.health < health)
    })
    ana.bot.off('entityMoved', note)
    assert.ok(trail[0].x > PILLAR.east + 1 && trail.at(-1).x < PILLAR.west, `from ${trail[0]} to ${trail.at(-1)}`)
    // A client is sent places to the nearest 4,096th of a block.
    assert.deepEqual(trail.filter((it) => clearance(it) < -0.01 || it.y > 65.01), [])
  })
}

test("a room's stairs face the way that it says, and its fences join their neighbours", () =>
  inside('pen', async () => {
    const fence = (...joins) => {
      const [east, north, south, west] = ['east', 'north', 'south', 'west'].map((it) => `${it}=${joins.includes(it)}`)
      return `oak_fence[${[east, north, south, 'waterlogged=false', west]}]`
    }
    assert.deepEqual(await ana.blocksIn([2, 65, 2], [2, 65, 2]), ['oak_stairs[facing=east,half=bottom,shape=straight,waterlogged=false]'])
    assert.deepEqual(await ana.blocksIn([13, 65, 2], [17, 65, 3]), [
      ...['stone', fence('west', 'east'), fence('west', 'east'), fence('west', 'south'), 'air'],
      ...['air', 'air', 'air', fence('north'), 'air'],
    ])
  }))

for (const [world, what, lack, file] of [
  ['no_start', 'its start', 'the start at -3.5,65,8.5', 'r.-1.0.mca'],
  ['no_post', 'an objective', 'no_post.yml at 40.5,65,8.5', 'r.0.0.mca'],
]) {
  test(`a dungeon whose blueprint lacks the chunk of ${what} is refused by name`, async () => {
    const place = ana.position.clone()
    const steps = stack.tap.count((it) => it.op === 'copy_wanted' || it.op === 'teleported')
    await ana.ask(`/em dungeon enter ${world} normal`, new RegExp(`the world ${world} could not be made`, 'i'))
    const [, logged] = await stack.runtime.logs(new RegExp(`${world}_1 could not be made: (.*)`))
    assert.equal(logged, `the chunk of ${lack} is missing or unfinished in world_blueprints/${world}/${world}/region/${file}`)
    await ana.ask('/em dungeon status', /you are in no dungeon/)
    assert.deepEqual([steps(), ana.position], [0, place])
  })
}

/** As the arena writes a state: with only the properties that are not at their default. */
function withoutDefaults(state) {
  const [name, properties = ''] = state.split(/[[\]]/)
  const usual = ana.defaultStateOf(name).split(/[[,\]]/)
  const own = properties.split(',').filter((it) => it && !usual.includes(it))
  return own.length ? `${name}[${own}]` : name
}

test('enchantment challenge 10 has the same blocks live as in the arena, and its files stay as they were', NEEDS_SAMPLES, async () => {
  const [low, high] = [[-48, 48, -48], [47, 111, 47]]
  const script = [path.join(import.meta.dirname, 'blocks.py'), regionsOf(CHALLENGE, SAMPLES), ...low, ...high]
  const reading = promisify(execFile)('python', script, { maxBuffer: Infinity })
  let shown
  await inside(CHALLENGE, async () => (shown = await ana.blocksIn(low, high)))
  const read = (await reading).stdout.trim().split('\n')

  const short = new Map([...new Set(shown)].map((it) => [it, withoutDefaults(it)]))
  const differences = shown.flatMap((it, cell) => (short.get(it) === read[cell] ? [] : `${it} is read as ${read[cell]}`))
  assert.deepEqual([read.length, [...new Set(differences)]], [shown.length, []])
  assert.ok(['gold_block', 'light[level=12]', 'smooth_quartz_stairs[facing=east]'].every((it) => read.includes(it)))
  await stack.server.stop()
  assert.deepEqual(filesOf(regionsOf(CHALLENGE)), filesOf(regionsOf(CHALLENGE, SAMPLES)))
  assert.deepEqual(fs.readdirSync(path.dirname(regionsOf(CHALLENGE))), ['region'])
})

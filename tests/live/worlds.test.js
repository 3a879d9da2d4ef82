// Saved worlds, as a player's client is shown them.

import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { after, before, test } from 'node:test'

import nbt from 'prismarine-nbt'

import { plain } from './player.js'
import { bytesOf, chunkTag, filesOf, MINECRAFT, PACKED, section, writeRegions } from './regions.js'
import { Stack } from './stack.js'
import { until } from './waiting.js'

const SAMPLES = process.env.MOBWRIGHT_REAL_WORLDS
const REAL_WORLDS = { challenge: 'em_id_enchantment_challenge_10', cave: 'em_id_the_cave' }
const NEEDS_SAMPLES = { skip: !SAMPLES && !process.env.CI && 'set MOBWRIGHT_REAL_WORLDS to a data folder with challenge 10 and The Cave' }

const RUIN = `contentType: INSTANCED_DUNGEON
worldName: ruin
dungeonConfigFolderName: ruins
startLocation: ruin,8.5,65,8.5,0,0
dungeonObjectives: [ruin_bale.yml]
difficulties: [{name: normal, id: 0}]
`
const BALE = "extends: straw_bale.yml\nspawnLocations: ['ruin,12.5,65,12.5,0,0']\n"

const BARRIER = 'barrier[waterlogged=false]'
/** Each state as it was saved, and as it is today. They lie in a row in chunk 0,0. */
const UPGRADES = {
  grass: 'short_grass',
  grass_path: 'dirt_path',
  'chain[axis=x]': 'iron_chain[axis=x,waterlogged=false]',
  'sign[rotation=3]': 'oak_sign[rotation=3,waterlogged=false]',
  'wall_sign[facing=west]': 'oak_wall_sign[facing=west,waterlogged=false]',
  'cobblestone_wall[east=true,west=false,up=false]': 'cobblestone_wall[east=low,north=none,south=none,up=false,waterlogged=false,west=none]',
  'oak_stairs[colour=red,half=left,facing=east]': 'oak_stairs[facing=east,half=bottom,shape=straight,waterlogged=false]',
  'cauldron[level=2]': 'cauldron',
  'gadgets:cog': BARRIER,
  'Not A Name': BARRIER,
}

const COLOURS = 'white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black'.split(' ')
const scattered = (states) => section((x, y, z) => states[(x + 17 * z + 293 * y) % states.length])
/** 48 states take 6 bits, so their places straddle longs or leave 4 bits of each unused. */
const MOSAIC = scattered(['wool', 'concrete', 'terracotta'].flatMap((kind) => COLOURS.map((colour) => `${colour}_${kind}`)))
/** 300 states are more than Minestom keeps a palette for. */
const ORGAN = scattered(
  ['harp', 'bass', 'bell', 'flute', 'chime', 'guitar'].flatMap((instrument) =>
    Array.from({ length: 50 }, (_, it) => `note_block[instrument=${instrument},note=${it >> 1},powered=${it % 2 === 1}]`)),
)
const floorUnder = (row) => section((x, y, z) => (y === 0 ? 'stone' : (y === 1 && z === 0 && row[x]) || 'air'))

const tagOf = (version, more) => chunkTag({ version: MINECRAFT[version], sections: { 4: MOSAIC }, ...more })
const zlib = (tag) => PACKED.zlib(bytesOf(tag))

/** These lie along z = -1. */
const WHOLE = {
  'from 1.13': [zlib(tagOf('1.13', { status: 'postprocessed' })), MOSAIC],
  'from 1.14': [zlib(tagOf('1.14')), MOSAIC],
  'from 1.16': [zlib(tagOf('1.16')), MOSAIC],
  'in gzip': [PACKED.gzip(bytesOf(tagOf('1.18'))), MOSAIC],
  'that is not compressed': [PACKED.plain(bytesOf(tagOf('1.21', { status: 'minecraft:full' }))), MOSAIC],
  'in LZ4': [PACKED.lz4(bytesOf(tagOf('1.21.11'))), MOSAIC],
  'with 300 states': [zlib(tagOf('1.14', { status: 'fullchunk', sections: { 4: ORGAN } })), ORGAN],
}

function withPaletteOf(size) {
  const tag = tagOf('1.18')
  tag.value.sections.value.value[0].block_states.value.palette.value.value.length = size
  return zlib(tag)
}

const NAMELESS_COMPOUND = Buffer.of(10, 0, 0)
/** These lie along z = 2 and z = 3, each with what the log says of it. */
const DAMAGED = [
  [zlib(tagOf('1.12')), 'is from before Minecraft 1.13'],
  [Buffer.of(), 'is empty'],
  [Buffer.of(77, 1, 2, 3), 'has the unknown compression 77'],
  [Buffer.of(130), 'is oversized: the game has moved it to a .mcc file'],
  [PACKED.zlib(Buffer.alloc((16 << 20) + 1)), 'is oversized: it unpacks to more than 16 MiB'],
  [Buffer.of(2, 1, 2, 3), 'is corrupt: incorrect header check'],
  [PACKED.zlib(bytesOf(tagOf('1.18')).subarray(0, 500)), 'is corrupt: its data is not whole'],
  // An array that claims two thousand million longs, and then compounds 5,000 deep.
  [PACKED.zlib(Buffer.of(...NAMELESS_COMPOUND, 12, 0, 0, 127, 255, 255, 255, 0)), 'is corrupt: its data is not whole'],
  [PACKED.zlib(Buffer.concat([...Array(5000).fill(NAMELESS_COMPOUND), Buffer.alloc(5000)])), 'is corrupt: its data is not whole'],
  [zlib(nbt.comp({ ...tagOf('1.18').value, sections: nbt.int(1) }, '')), 'is corrupt: its data is no chunk'],
  // With 47 states a place is beyond the palette, and with 32 there are too many longs.
  [withPaletteOf(47), 'is corrupt: its blocks do not match their palette'],
  [withPaletteOf(32), 'is corrupt: its blocks do not match their palette'],
  [zlib(tagOf('1.18')).subarray(0, 300), 'is cut short'],
].map(([packed, fault], index) => ({ x: (index % 7) - 3, z: 2 + Math.floor(index / 7), packed, fault }))

const entityAt = (x, fields) => ({ x: nbt.int(x), y: nbt.int(65), z: nbt.int(0), ...fields })
const signSide = (...lines) => nbt.comp({ messages: nbt.list(nbt.string(lines)) })
const STRIPES = nbt.list(nbt.comp([{ color: nbt.string('red'), pattern: nbt.string('minecraft:small_stripes') }]))

const CHUNKS = [
  [0, 0, zlib(tagOf('1.18', {
    sections: { '-4': section(() => 'bedrock'), 4: floorUnder(Object.keys(UPGRADES)) },
    entities: [entityAt(3, { Text1: nbt.string('{"text":"Keep"}'), Text2: nbt.string('{"text":"out","color":"red"}') })],
  }))],
  [1, 0, zlib(tagOf('1.21', {
    sections: { 4: floorUnder(['oak_sign', 'player_head', 'white_banner', 'chest', 'gadgets:cog']) },
    entities: [
      entityAt(16, { front_text: signSide('"Mind"', '{"text":"the","extra":[" gap"],"bold":true}', '""', '""') }),
      entityAt(17, { profile: nbt.comp({ name: nbt.string('ana') }) }),
      entityAt(18, { patterns: STRIPES }),
      entityAt(19, { Items: nbt.list(nbt.comp([{ id: nbt.string('minecraft:diamond') }])) }),
    ],
  }))],
  [2, 0, zlib(tagOf('1.21.11', { sections: { 4: floorUnder(['oak_sign']) }, entities: [entityAt(32, { front_text: signSide('"Hi"', '', '', '') })] }))],
  [0, 1, zlib(tagOf('1.18', { status: 'carvers' }))],
  ...Object.values(WHOLE).map(([packed], index) => [index - 3, -1, packed]),
  ...DAMAGED.map(({ x, z, packed }) => [x, z, packed]),
]

let stack, ana, ruin, filesBefore, chunkPackets

function prepare({ state, data }) {
  ruin = path.join(data, 'world_blueprints', 'ruins', 'ruin', 'region')
  writeRegions(ruin, CHUNKS)
  filesBefore = filesOf(ruin)
  fs.mkdirSync(path.join(data, 'content_packages'))
  fs.writeFileSync(path.join(data, 'content_packages', 'ruin.yml'), RUIN)
  fs.writeFileSync(path.join(data, 'custombosses', 'ruin_bale.yml'), BALE)
  for (const [name, folder] of SAMPLES ? Object.entries(REAL_WORLDS) : []) {
    const regions = path.join(SAMPLES, 'world_blueprints', folder, folder, 'region')
    fs.mkdirSync(path.join(state, 'worlds', name), { recursive: true })
    fs.symlinkSync(path.resolve(regions), path.join(state, 'worlds', name, 'region'))
  }
}

before(async () => {
  stack = await Stack.start({ operators: ['ana'], prepare })
  ana = await stack.join('ana')
  chunkPackets = ana.collect('map_chunk')
  await ana.travel(() => ana.type('/em dungeon enter ruin normal'))
})
after(() => stack.stop())

const sectionAt = (x, y, z) => ana.blocksIn([x * 16, y * 16, z * 16], [x * 16 + 15, y * 16 + 15, z * 16 + 15])
const statesOfChunk = async (x, z) => [...new Set(await ana.blocksIn([x * 16, -64, z * 16], [x * 16 + 15, 319, z * 16 + 15]))]
const blockAt = async (...cell) => (await ana.blocksIn(cell, cell))[0]
const logged = (words) => stack.server.lines.filter((it) => it.includes(words))

test('old names and properties are brought up to date, and an unknown block is a barrier', async () => {
  assert.deepEqual(await sectionAt(0, 4, 0), floorUnder(Object.values(UPGRADES)))
  assert.deepEqual([await blockAt(5, -49, 5), await blockAt(5, -48, 5)], ['bedrock', 'air'])
})

for (const [index, [kind, [, states]]] of Object.entries(WHOLE).entries()) {
  test(`a chunk ${kind} has every block in its place`, async () => {
    assert.deepEqual(await sectionAt(index - 3, 4, -1), states)
  })
}

test('an absent or unfinished chunk is solid barrier, which stops a player', async () => {
  assert.deepEqual([await statesOfChunk(-1, 0), await statesOfChunk(0, 1)], [[BARRIER], [BARRIER]])
  await until('the edge', async () => (await ana.stepToward(ana.position.clone().set(-8, 65, 8.5), 0)) || ana.position.x < 0.31)
  await ana.ticks(10)
  ana.bot.clearControlStates()
  assert.ok(ana.position.x > 0.29 && ana.position.y >= 65, `${ana.position}`)
})

test('a damaged chunk is solid barrier, and the log names its file and its fault', async () => {
  for (const { x, z, fault } of DAMAGED) {
    assert.deepEqual(await statesOfChunk(x, z), [BARRIER], fault)
    const warning = `${path.join(ruin, `r.${x >> 5}.0.mca`)}: chunk ${x},${z} ${fault}.`
    await until(() => `${warning} in:\n${logged('.mca').join('\n')}`, () => logged(warning).length)
  }
})

test('signs, heads and banners keep their looks, and a chest keeps its secrets', async () => {
  await ana.blocksIn([0, 65, 0], [32, 65, 0])
  const dataAt = (x) => chunkPackets.findLast((it) => it.x === x >> 4 && it.z === 0).blockEntities.find((it) => it.x === (x & 15)).nbtData
  const linesAt = (x) => dataAt(x).value.front_text.value.messages.value.value.map(plain)
  assert.deepEqual([3, 16, 32].map(linesAt), [['Keep', 'out', '', ''], ['Mind', 'the gap', '', ''], ['"Hi"', '', '', '']])
  assert.deepEqual([17, 18, 19].map((x) => nbt.simplify(dataAt(x))), [{ profile: { name: 'ana' } }, { patterns: nbt.simplify(STRIPES) }, {}])
})

test('a second instance repeats no warning, and the blueprint is never written to', async () => {
  await ana.travel(() => ana.type('/em quit'))
  await ana.travel(() => ana.type('/em dungeon enter ruin normal'))
  await ana.blocksIn([-48, 0, -16], [63, 0, 63])
  await ana.travel(() => ana.type('/em quit'))
  assert.equal(logged(`${path.join(ruin, 'r.0.0.mca')}: gadgets:cog is not a block`).length, 1)
  assert.equal(logged('.mca').length, DAMAGED.length + 2)
  assert.deepEqual(filesOf(ruin), filesBefore)
})

test('a block that the runtime sets has its properties, even where only they change', async () => {
  const location = { world: 'wilds', x: 0, y: 150, z: 0 }
  const shows = (facing, half) =>
    until(`stairs facing ${facing}`, async () => (await blockAt(0, 150, 0)).startsWith(`oak_stairs[facing=${facing},half=${half},`))
  const set = (data, more) => stack.tap.order({ op: 'block_set', location, material: 'OAK_STAIRS', data, ...more })
  await ana.travel(() => ana.type('/em go wilds'))
  set('minecraft:oak_stairs[facing=east,colour=red]')
  await shows('east', 'bottom')
  set('facing=west,half=top', { temporary: true })
  await shows('west', 'top')
  set(null)
  await shows('east', 'bottom')
  set(null, { material: 'GLASS', temporary: true })
  set('facing=south')
  await shows('south', 'bottom')
})

test("a room's blocks have their properties, and the runtime is sent whole states", async () => {
  const box = (x, material, data) => ({ material, data, start: [x, 0, 0], end: [x, 0, 0] })
  const rooms = [box(0, 'OAK_STAIRS', 'facing=east,half=top'), box(1, 'SNOW', null), box(2, 'STONE', null)]
  const answer = (op, type) => {
    stack.tap.order({ ...op, world: 'gallery' })
    return stack.tap.watchFor((it) => it.type === type && it.world === 'gallery')
  }
  await answer({ op: 'copy_wanted', blueprint: { rooms, protections: {} } }, 'world_copied')
  const { palette, runs } = await answer({ op: 'sections_wanted', sections: [[0, 0, 0]] }, 'section_loaded')
  assert.deepEqual(palette, ['OAK_STAIRS[facing=east,half=top,shape=straight,waterlogged=false]', 'SNOW[layers=1]', 'STONE', 'AIR'])
  assert.deepEqual(runs, [1, 0, 1, 1, 1, 2, 4093, 3])
})

/** As a spectator, since these worlds name no spawn. */
async function visit(world) {
  await ana.ask('/gamemode spectator', /spectator/)
  ana.bot.physicsEnabled = false
  const from = chunkPackets.length
  ana.type(`/em go ${world}`)
  await until(`the chunks of ${world}`, () => chunkPackets.length >= from + 11 * 11)
}

test('enchantment challenge 10, from 1.18, has its reference blocks', NEEDS_SAMPLES, async () => {
  await visit('challenge')
  assert.equal(await blockAt(1, 64, 0), 'gold_block')
  assert.equal(await blockAt(14, 64, -13), 'raw_gold_block')
  assert.equal(await blockAt(14, 95, -13), BARRIER)
  assert.match(await blockAt(2, 65, 0), /^light\[level=12,/)
  assert.match(await blockAt(-13, 64, 0), /^smooth_quartz_stairs\[facing=east,half=bottom,/)
  assert.deepEqual(logged(path.join('worlds', 'challenge')), [])
})

test('The Cave has its reference blocks, and barriers where it has no chunk', NEEDS_SAMPLES, async () => {
  await visit('cave')
  assert.equal(await blockAt(-38, 55, 40), 'short_grass')
  assert.match(await blockAt(-3, 64, 0), /^stone_slab\[type=bottom,/)
  assert.equal(await blockAt(-8, 60, 35), 'snow[layers=4]')
  assert.match(await blockAt(13, 52, -34), /^lava\[/)
  assert.equal(await blockAt(-19, 57, -18), BARRIER)
  assert.deepEqual(logged(path.join('worlds', 'cave')), [])
})

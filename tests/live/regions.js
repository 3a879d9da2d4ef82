// Writes region files as Minecraft has saved them since 1.13.

import fs from 'node:fs'
import path from 'node:path'
import { deflateSync, gzipSync } from 'node:zlib'

import nbt from 'prismarine-nbt'

/** Data versions. */
export const MINECRAFT = { '1.12': 1343, '1.13': 1631, '1.14': 1976, '1.16': 2586, '1.18': 2865, '1.21': 3953, '1.21.11': 4671 }
const FIRST_WITH_PADDED_LONGS = 2529
const FIRST_WITHOUT_LEVEL = 2844
const CELLS = 4096
const SECTOR_BYTES = 4096

/**
 * A chunk's NBT. `sections` has, under each section's y, its 4,096 states with x running fastest,
 * then z, then y. `entities` are the fields of block entities, as prismarine-nbt's tags.
 */
export function chunkTag({ version, status = 'full', sections, entities = [] }) {
  const isModern = version >= FIRST_WITHOUT_LEVEL
  const layers = Object.entries(sections).map(([y, states]) => {
    const names = [...new Set(states)]
    const palette = compounds(names.map(paletteEntry))
    const data = nbt.longArray(longs(states.map((it) => names.indexOf(it)), names.length, version))
    const blocks = isModern ? { block_states: nbt.comp({ palette, ...(names.length > 1 && { data }) }) } : { Palette: palette, BlockStates: data }
    return { Y: nbt.byte(Number(y)), ...blocks }
  })
  const Status = nbt.string(status)
  const fields = isModern
    ? { Status, sections: compounds(layers), block_entities: compounds(entities) }
    : { Level: nbt.comp({ Status, Sections: compounds(layers), TileEntities: compounds(entities) }) }
  return nbt.comp({ DataVersion: nbt.int(version), ...fields }, '')
}

export const bytesOf = (tag) => nbt.writeUncompressed(tag)

/** Each gives a chunk as its region file holds it: one byte that names the compression, then the data. */
export const PACKED = {
  gzip: (bytes) => Buffer.concat([Buffer.of(1), gzipSync(bytes)]),
  zlib: (bytes) => Buffer.concat([Buffer.of(2), deflateSync(bytes)]),
  plain: (bytes) => Buffer.concat([Buffer.of(3), bytes]),
  lz4: (bytes) => Buffer.concat([Buffer.of(4), lz4Block(bytes), lz4Block(Buffer.of())]),
}

/** `chunks` are `[x, z, packed]`. As in many real files, the last chunk is not padded to a sector. */
export function writeRegions(folder, chunks) {
  const files = new Map()
  for (const [x, z, packed] of chunks) {
    const name = `r.${x >> 5}.${z >> 5}.mca`
    const before = files.get(name) ?? Buffer.alloc(2 * SECTOR_BYTES)
    const sector = Math.ceil(before.length / SECTOR_BYTES)
    const file = Buffer.concat([before], sector * SECTOR_BYTES + 4 + packed.length)
    file.writeUInt32BE((sector << 8) | Math.ceil((4 + packed.length) / SECTOR_BYTES), 4 * ((z & 31) * 32 + (x & 31)))
    packed.copy(file, file.writeUInt32BE(packed.length, sector * SECTOR_BYTES))
    files.set(name, file)
  }
  fs.mkdirSync(folder, { recursive: true })
  for (const [name, file] of files) fs.writeFileSync(path.join(folder, name), file)
}

/** The name and the bytes of each. */
export const filesOf = (folder) => fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name))])

/** The states of a section, from the state at each of its own x, y and z. */
export function section(stateAt) {
  return Array.from({ length: CELLS }, (_, cell) => stateAt(cell & 15, cell >> 8, (cell >> 4) & 15))
}

const compounds = (items) => nbt.list(nbt.comp(items))

function paletteEntry(state) {
  const [name] = state.split('[')
  const properties = [...state.matchAll(/(\w+)=(\w+)/g)].map(([, key, value]) => [key, nbt.string(value)])
  const Name = nbt.string(name.includes(':') ? name : `minecraft:${name}`)
  return properties.length ? { Name, Properties: nbt.comp(Object.fromEntries(properties)) } : { Name }
}

/** Each as its high and its low half. */
function longs(places, paletteSize, version) {
  const bits = Math.max(4, Math.ceil(Math.log2(paletteSize)))
  const usedBits = version < FIRST_WITH_PADDED_LONGS ? 64 : 64 - (64 % bits)
  const lowestFirst = places.map((it) => [...it.toString(2).padStart(bits, '0')].reverse().join('')).join('')
  return lowestFirst.match(new RegExp(`.{1,${usedBits}}`, 'g')).map((digits) => {
    const long = [...digits.padEnd(64, '0')].reverse().join('')
    return [parseInt(long.slice(0, 32), 2) | 0, parseInt(long.slice(32), 2) | 0]
  })
}

/** A block of lz4-java's stream that is stored as it is. An empty one ends the stream. */
function lz4Block(bytes) {
  const header = Buffer.alloc(21, 'LZ4Block')
  header[8] = 0x16
  header.writeUInt32LE(bytes.length, 9)
  header.writeUInt32LE(bytes.length, 13)
  header.writeUInt32LE(bytes.length && xxHash32(bytes, 0x9747b28c) & 0xfffffff, 17)
  return Buffer.concat([header, bytes])
}

/** For 16 bytes or more. */
function xxHash32(bytes, seed) {
  const [a, b, c, d, e] = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f, 0x165667b1]
  const rotated = (value, by) => (value << by) | (value >>> (32 - by))
  const mixed = (sum, input, first, by, second) => Math.imul(rotated(sum + Math.imul(input, first), by), second)
  const lanes = [seed + a + b, seed + b, seed, seed - a]
  let at = 0
  for (; at < (bytes.length & ~15); at += 4) lanes[(at >> 2) & 3] = mixed(lanes[(at >> 2) & 3], bytes.readInt32LE(at), b, 13, a)
  let hash = [1, 7, 12, 18].reduce((sum, by, lane) => sum + rotated(lanes[lane], by), bytes.length)
  for (; at + 4 <= bytes.length; at += 4) hash = mixed(hash, bytes.readInt32LE(at), c, 17, d)
  for (; at < bytes.length; at++) hash = mixed(hash, bytes[at], e, 11, a)
  hash = Math.imul(hash ^ (hash >>> 15), b)
  hash = Math.imul(hash ^ (hash >>> 13), c)
  return hash ^ (hash >>> 16)
}

import assert from 'node:assert/strict'
import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { after, before, test } from 'node:test'

import { rawClient } from './raw.js'
import { Stack } from './stack.js'
import { until } from './waiting.js'

const BOOTS_SLOT = 8
const MOST_FROM_ONE_ADDRESS = 64

let stack, ana

before(async () => {
  const prepare = ({ data }) => fs.writeFileSync(path.join(data, 'mobwright.yml'), 'limits: {wildMobsPerPlayer: 2}')
  stack = await Stack.start({ prepare })
  ana = await stack.join('ana')
})
after(() => stack.stop())

for (const [number, packet] of ['success', 'select_known_packs', 'finish_configuration', 'login'].entries()) {
  test(`a connection that drops at ${packet} locks nobody out`, async () => {
    for (const answers of [false, true]) {
      const client = rawClient(stack.port, `dropped${number}`)
      client[answers ? 'on' : 'prependListener'](packet, () => client.socket.destroy())
      await until('the drop', () => client.socket?.destroyed)
      // The server learns of the drop from its socket, at about the time that we do.
      await ana.ticks(2)
    }
    const player = await stack.join(`dropped${number}`)
    await player.coins()
    assert.equal(player.count(/Guild Boots/), 1)
  })
}

test('a second login takes the place of the first, with what that had', async () => {
  const first = ana
  await first.dress()
  // A client moves its items before the server does. An answer means that the server has had the clicks.
  await first.coins()
  ana = await stack.join('ana')
  await first.isKicked(/another location/)
  assert.deepEqual(ana.items(/Guild Boots/).map((it) => it.slot), [BOOTS_SLOT])
  assert.equal(await ana.coins(), 5)
})

test('silent connections are capped, keep nobody out, and are closed in the end', async () => {
  const silent = []
  while (silent.length < MOST_FROM_ONE_ADDRESS + 20) {
    silent.push(net.connect(stack.port, '127.0.0.1').on('error', () => {}).resume())
    await once(silent.at(-1), 'connect')
  }
  const open = () => silent.filter((it) => !it.closed).length
  await until('the oldest to be closed', () => open() <= MOST_FROM_ONE_ADDRESS, 10_000)
  assert.ok(silent[0].closed && !silent.at(-1).closed)
  await stack.join('ben')
  await until('the others to be closed', () => open() === 0)
  assert.equal(await ana.coins(), 5)
})

test('bytes that are no packet close their connection, and are not logged', async () => {
  const from = stack.server.lines.length
  const socket = net.connect(stack.port, '127.0.0.1').on('error', () => {}).resume()
  socket.write(Buffer.from([3, 0x7f, 1, 2]))
  await until('the end', () => socket.closed, 10_000)
  assert.deepEqual(stack.server.lines.slice(from), [])
})

for (const [what, line, answer, burst, perSecond] of [
  ['commands', '/em money check', /Coins/, 20, 4],
  ['chat lines', 'hello', /hello/, 10, 1],
]) {
  test(`of 200 ${what} at once, a burst of ${burst} is let through`, async () => {
    const player = await stack.join(`typist${burst}`)
    const answers = player.collect('system_chat')
    const began = Date.now()
    for (let typed = 0; typed < 200; typed++) player.bot.chat(line)
    await player.hears(/Slow down/)
    await player.ticks(20)
    const passed = answers.filter((it) => answer.test(JSON.stringify(it))).length
    assert.ok(passed >= burst && passed <= burst + (perSecond * (Date.now() - began)) / 1000, `${passed} passed`)
    assert.equal(await player.coins(), 5)
  })
}

test('of 600 clicks at once, the rules hear of a burst of 120', async () => {
  const player = await stack.join('clicker')
  const presses = stack.tap.count((event) => event.type === 'hands_swapped')
  const began = Date.now()
  for (let pressed = 0; pressed < 600; pressed++) player.pressSwapHands()
  await player.hears(/Slow down/)
  await player.coins()
  assert.ok(presses() >= 120 && presses() <= 120 + (80 * (Date.now() - began)) / 1000, `${presses()} passed`)
  assert.ok(presses() < 600)
})

test('a player in the wilds has no more mobs than their cap', async () => {
  const player = await stack.join('roamer')
  await stack.order('gamemode creative roamer', /creative/)
  await player.travel(() => player.type('/em go wilds'))
  const mobs = () => Object.values(player.bot.entities).filter((it) => ['hostile', 'animal'].includes(it.type)).length
  await until('two mobs', () => mobs() >= 2)
  await player.ticks(60)
  assert.equal(mobs(), 2)
  player.bot.end()
})

test('while 10,000 events wait to be saved, no more blocks are broken', async () => {
  const event = (_, place) => ({ stream: 'left over', seq: place + 1, type: 'console_typed', line: '' })
  await stack.server.stop()
  fs.writeFileSync(path.join(stack.state, 'server', 'unpaid-events.json'), JSON.stringify(Array.from({ length: 9_999 }, event)))
  stack.tap.hidesAcks = true
  await stack.startServer()
  const digger = await stack.join('digger')
  await stack.toughen(digger)
  await digger.travel(() => digger.type('/em go wilds'))
  await digger.hold(/iron_shovel/)
  const dig = (east) => digger.bot.dig(digger.bot.blockAt(digger.position.offset(east, -2, 0)))

  await dig(1)
  await until('the last dirt', () => digger.count(/^dirt$/) === 1)
  await dig(2)
  await until('the refusal', () => digger.actionBars.some((it) => /Gathering has to wait/.test(it)))
  stack.tap.hidesAcks = false
  await digger.coins()
  await dig(-1)
  await until('more dirt', () => digger.count(/^dirt$/) === 2)
  assert.equal(digger.bot.heldItem.durabilityUsed, 2)
})

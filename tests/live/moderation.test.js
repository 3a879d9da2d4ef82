import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { after, before, test } from 'node:test'

import { Stack } from './stack.js'
import { until } from './waiting.js'

const BENS_UUID = 'c6f192dd-9855-3c0b-9ba4-f10494358b69'

let stack, ana, ben

before(async () => {
  stack = await Stack.start({ operators: ['ana'], flags: ['--max-players', 3] })
  ana = await stack.join('ana')
  ben = await stack.join('ben')
})
after(() => stack.stop())

async function leave(player) {
  const from = stack.server.lines.length
  player.bot.end()
  await stack.server.logs(new RegExp(`${player.name} left`), from)
}

test('ANA is not the operator ana', async () => {
  const other = await stack.join('ANA')
  await other.ask('/em money add ANA 1', /lack the permission/)
  await other.ask('/op ANA', /Only an operator/)
  await ana.ask('/kick ANA', /Kicked ANA/)
  await other.isKicked(/Kicked by an operator/)
  assert.equal(ana.kicked, null)
})

test('a player may list, and may use and complete no other command of the server', async () => {
  await until('the kick', async () => (await ben.ask('/list', /There are \d+.*/))[0] === 'There are 2 of a max of 3 players online: ana, ben')
  for (const line of ['kick ana', 'ban ana', 'pardon ana', 'banlist', 'op ben', 'deop ana', 'whitelist on', 'tp ana', 'gamemode creative']) {
    await ben.ask(`/${line}`, /Only an operator/)
  }
  assert.deepEqual(await ben.bot.tabComplete('/kick a', false, false), [])
  assert.deepEqual((await ana.bot.tabComplete('/kick b', false, false)).map((it) => it.match), ['ben'])
  await ana.ask('/kick', /^Usage: \/kick PLAYER/)
  await ana.ask('/kick nobody', /nobody is not online/)
})

test('op and deop take effect at once, in the rules too', async () => {
  await ana.ask('/op ben', /Made ben a server operator/)
  await ben.ask('/em money add ben 1', /now has 6 coins/)
  await stack.order('deop ben', /no longer/)
  await ben.ask('/em money add ben 1', /lack the permission/)
  await ana.ask('/deop ben', /ben is not an operator/)
})

test('tp goes to a place or a player, is no fall, and does not enter a dungeon', async () => {
  await ana.ask('/tp ben 3 65 ~2', /Teleporting ben to 3\.5, 65\.0, -5\.5/)
  await until('the teleport', () => ben.position.distanceTo({ x: 3.5, y: 65, z: -5.5 }) < 0.01)
  await ana.ask('/tp 0 73 0', /Teleporting ana/)
  await until('the roof', () => ana.position.y === 73)
  await ana.ticks(5)
  await ana.ask('/tp ben', /Teleporting ana to ben/)
  await until('the teleport', () => ana.position.distanceTo(ben.position) < 0.01)
  await ana.ticks(10)
  assert.equal(ana.bot.health, 20)
  await ana.ask('/tp 1e999 0 NaN', /1e999 is not a coordinate/)
  await ana.ask('/tp 99999999 0 0', /outside the world/)

  await ana.travel(() => ana.type('/em dungeon enter old_kiln'))
  await stack.order('tp ben ana', /Teleporting/)
  await ben.hears(/cannot teleport there/)
  await ana.travel(() => ana.type('/em quit'))
})

test('the server is full for all but operators', async () => {
  await leave(ana)
  const others = [await stack.join('cleo'), await stack.join('dan')]
  await stack.connect('eve').isKicked(/The server is full/)
  ana = await stack.join('ana')
  for (const other of others) await leave(other)
})

test('bans, operators, the whitelist and game modes outlive a crash, and go by UUID', async () => {
  await ana.ask('/gamemode creative', /Set ana's game mode to creative/)
  await ana.ask('/op cleo', /Made cleo/)
  await ana.ask('/whitelist add dan', /Added dan/)
  await ana.ask('/whitelist add stranger', /for the first who does/)
  await ana.ask('/whitelist add ben', /Added ben/)
  await ana.ask('/whitelist on', /now on/)
  await ana.ask('/ban ben <red>no &cdigging', /Banned ben/)
  await ben.isKicked(/banned from this server.\nReason: <red>no &cdigging$/)

  await stack.restartServer('SIGKILL')

  const bans = JSON.parse(fs.readFileSync(path.join(stack.state, 'server', 'banned-players.json')))
  assert.deepEqual(bans.map((it) => it.uuid), [BENS_UUID])
  await stack.connect('ben').isKicked(/You are banned/)
  for (const name of ['eve', 'DAN', 'Stranger']) await stack.connect(name).isKicked(/not whitelisted/)
  for (const name of ['dan', 'stranger']) await leave(await stack.join(name))
  const cleo = await stack.join('cleo')
  await cleo.ask(`/pardon ${BENS_UUID}`, /Unbanned/)
  await leave(await stack.join('ben'))
  await cleo.ask('/whitelist remove ben', /Removed ben/)
  await stack.connect('ben').isKicked(/not whitelisted/)
  await cleo.ask('/whitelist list', /^The whitelist is on: dan, stranger$/)
  assert.equal((await stack.join('ana')).bot.game.gameMode, 'creative')
})

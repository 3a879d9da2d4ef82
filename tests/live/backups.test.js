import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'

import { Stack } from './stack.js'
import { until } from './waiting.js'

// floor(6^2 * 0.01^0.6)
const BALE_XP = 2
// floor(8.5 * 1^3)
const FIRST_LEVEL_XP = 8
// floor(6 / 2)
const BALE_COINS = 3
const STARTING_COINS = 5
const MOST_KILLS = 18
const ROD = /fishing_rod/
const NAMES = ['hunter', 'digger', 'giver', 'taker']

const calm = ({ data }) => fs.writeFileSync(path.join(data, 'mobwright.yml'), 'limits: {wildMobsPerWorld: 0}')

async function hunt(hunter, isOver) {
  for (let kills = 0; kills < MOST_KILLS && !isOver(); kills++) {
    hunter.type('/em spawn boss straw_bale')
    await hunter.fight(() => hunter.count(/Straw Blade/) > kills)
    await hunter.walkTo(hunter.position.clone().set(-8.5, 65, -7.5))
  }
}

async function dig(digger, soil, isOver) {
  for (const position of soil) {
    if (!isOver()) await digger.bot.dig(digger.bot.blockAt(position))
  }
}

/** Each throws their rods at their own feet, where both stand. */
async function juggle(player, isOver) {
  while (!isOver()) {
    if (player.count(ROD)) await player.hold(ROD).then(() => player.drop())
    await player.ticks(5)
  }
}

test('backups that are made while bots play are each of one moment, on a new disk and in place', async (t) => {
  const stack = await Stack.start({ operators: NAMES, prepare: calm })
  t.after(() => stack.stop())
  const [hunter, digger, ...traders] = await Promise.all(NAMES.map((name) => stack.join(name)))
  await hunter.walkTo(hunter.position.clone().set(-8.5, 65, -7.5))
  await digger.travel(() => digger.type('/em go wilds'))
  await digger.hold(/iron_shovel/)
  const isSoil = (block) => block.name === 'grass_block'
  const soil = digger.bot.findBlocks({ matching: isSoil, maxDistance: 4, count: 60 }).filter((it) => it.xzDistanceTo(digger.position) > 1.5)
  for (const trader of traders) await trader.bot.look(0, -Math.PI / 2, true)
  await digger.ticks(3)

  let isOver = false
  const playing = [hunt(hunter, () => isOver), dig(digger, soil, () => isOver), ...traders.map((it) => juggle(it, () => isOver))]
  await until('play to begin', () => hunter.count(/Straw Blade/) && digger.count(/^dirt$/))
  const files = ['first.db', 'second.db'].map((name) => path.join(stack.state, name))
  for (const file of files) assert.equal((await stack.command('backup', file)).status, 0)
  const killsThen = hunter.count(/Straw Blade/)
  await until('a later kill', () => hunter.count(/Straw Blade/) > killsThen + 1)
  isOver = true
  await Promise.all(playing)
  await stack.join('latecomer')

  async function assertOneMoment(restored) {
    const [hunter, digger, ...traders] = await Promise.all(NAMES.map((name) => restored.join(name)))
    await digger.ticks(30)
    await Promise.all([hunter, digger].map((it) => it.collectAll()))
    const kills = hunter.count(/Straw Blade/)
    assert.ok(kills >= 1 && kills <= killsThen + 1, `${kills} kills`)
    const [, level, toward] = await hunter.ask('/em skill check hunter', /^Swords ([12]) \((\d+)\//)
    const xp = (level - 1) * FIRST_LEVEL_XP + Number(toward)
    assert.deepEqual([xp, await hunter.coins()], [kills * BALE_XP, STARTING_COINS + kills * BALE_COINS])
    const holes = soil.filter((it) => digger.bot.blockAt(it).name === 'air').length
    assert.ok(holes >= 1)
    assert.equal(digger.count(/^dirt$/), holes)
    assert.equal(digger.items(/iron_shovel/)[0].durabilityUsed, holes)
    // Each began with one. The hunter may chase a bale past the traders, and pick theirs up.
    const everyone = [hunter, digger, ...traders]
    const rods = () => everyone.reduce((sum, it) => sum + it.count(ROD), 0)
    const whereabouts = () => `every rod; they hold ${everyone.map((it) => it.count(ROD))}, and items lie at ${traders[0].itemsOnTheGround().map((it) => it.position)}`
    await until(whereabouts, () => rods() >= everyone.length, 15_000)
    await digger.ticks(30)
    assert.deepEqual([rods(), traders[0].itemsOnTheGround().length], [everyone.length, 0])
    const latecomer = await restored.join('latecomer')
    await latecomer.ticks(10)
    for (const player of [hunter, digger, latecomer, ...traders]) assert.equal(player.count(/Guild Boots/), 1)
  }

  const prepare = async (fresh) => {
    calm(fresh)
    assert.equal((await fresh.command('restore', files[0])).status, 0)
  }
  const elsewhere = await Stack.start({ operators: NAMES, prepare })
  await assertOneMoment(elsewhere).finally(() => elsewhere.stop())

  await stack.stopRuntime()
  assert.match((await stack.command('restore', files[1])).told, /a server is using .*; stop it, then restore/)
  await stack.server.stop()
  assert.equal((await stack.command('restore', files[1])).status, 0)
  await stack.startRuntime()
  await stack.startServer()
  await assertOneMoment(stack)
})

// The first release wrote it. Ana put on her armour, got a Straw Blade and mined one coal. Then the
// database was locked, she was given 503 coins and a Heavy Blade, and both programs were stopped.
test('a state folder of format 1 opens whole', async (t) => {
  const sample = new URL('../samples/states/format-1', import.meta.url)
  const prepare = (fresh) => {
    calm(fresh)
    fs.cpSync(sample, fresh.state, { recursive: true })
  }
  const stack = await Stack.start({ operators: ['ana'], prepare })
  t.after(() => stack.stop())

  for (const visit of ['first', 'second']) {
    const ana = await stack.join('ana')
    await until('the item that was owed', () => ana.count(/Heavy Blade/))
    assert.deepEqual([await ana.coins(), await ana.gatheringXp('Mining')], [508, 1], visit)
    await ana.ask('/em skill check ana', /^Armor 100 /)
    assert.ok(ana.position.distanceTo({ x: 10.23, y: 70, z: 7.32 }) < 0.1)
    assert.equal(ana.bot.blockAt(ana.position.clone().set(11, 70, 8)).name, 'air')
    const slots = ana.items(/./).map((it) => `${it.slot} ${it.count} ${it.name}`)
    assert.deepEqual(slots, [
      ...['5 1 iron_helmet', '6 1 iron_chestplate', '7 1 iron_leggings', '8 1 iron_boots', '9 1 coal', '10 1 diamond_sword'],
      ...['36 1 iron_sword', '37 1 bow', '38 1 iron_pickaxe', '39 1 iron_axe', '40 1 iron_shovel', '41 1 fishing_rod'],
      ...['42 32 cooked_beef', '43 1 arrow', '44 1 golden_sword'],
    ])
    assert.deepEqual(ana.enchantmentsOf(ana.items(/Straw Blade/)[0]), { 'minecraft:sharpness': 2 })
    if (visit === 'first') await stack.restartServer()
  }
})

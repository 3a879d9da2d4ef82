import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'

import { Stack } from './stack.js'
import { until } from './waiting.js'

const COAL_XP = 1

let stack, ben, mined

before(async () => {
  stack = await Stack.start()
  ben = await stack.join('ben')
})
after(() => stack.stop())

test('nobody can break the hall', async () => {
  await ben.hold(/iron_axe/)
  const floor = ben.bot.blockAt(ben.position.offset(2, -1, 0))
  await ben.bot.dig(floor)
  const newcomer = await stack.join('cleo')
  assert.equal(newcomer.bot.blockAt(floor.position).name, 'spruce_planks')
  assert.deepEqual(ben.items(/planks/), [])
})

test("elites of a newcomer's level roam the wilds, as often as a reloaded file says", async () => {
  await stack.reloadWith('eliteMobsSpawnPercentage: 1\n')
  const dan = await stack.join('dan')
  await dan.travel(() => dan.type('/em go wilds'))
  // Combat level 1, plus 2 for one player, give or take 2.
  await dan.sees(/\b[1-5]\b.* Elite /)
  await stack.reloadWith('doNaturalEliteMobSpawning: false\n')
  dan.bot.end()
})

test('the green floor leads to the wilds, where ore shows in /stats', async () => {
  await stack.toughen(ben)
  await ben.walkTo(ben.position.clone().set(0.5, 65, 2.5))
  await ben.travel(() => ben.stepToward(ben.position.clone().set(8.5, 65, 2.5), 0))
  await ben.hold(/iron_pickaxe/)
  mined = await ben.approach('coal_ore')
  await ben.bot.dig(mined)
  await until('coal', () => ben.items(/^coal$/).length)
  assert.equal(await ben.gatheringXp('Mining'), COAL_XP)
})

test('the wilds and the player\'s place in them survive a restart', async () => {
  await stack.server.stop()
  await stack.startServer()
  ben = await stack.join('ben')
  const block = await until('the chunk', () => ben.bot.blockAt(mined.position))
  assert.equal(block.name, 'air')
  assert.equal(await ben.gatheringXp('Mining'), COAL_XP)
})

test('an item waits while the inventory is full', async () => {
  const dora = await stack.join('dora')
  const room = dora.bot.inventory.emptySlotCount()
  for (let given = 0; given <= room; given++) await stack.type('em loot give dora heavy_blade', /Gave/)
  await until('a plea for room', () => dora.actionBars.some((it) => /Make room/.test(it)))
  assert.equal(dora.items(/Heavy Blade/).length, room)
  await dora.bot.tossStack(dora.items(/iron_shovel/)[0])
  await until('the last blade', () => dora.items(/Heavy Blade/).length === room + 1)
})

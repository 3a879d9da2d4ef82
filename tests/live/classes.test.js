import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'

import { Stack } from './stack.js'
import { until } from './waiting.js'

let stack, ana

before(async () => {
  stack = await Stack.start({ operators: ['ana'] })
  ana = await stack.join('ana')
})
after(() => stack.stop())

const has = (effect) => ana.bot.registry.effectsByName[effect].id in ana.bot.entity.effects

test('the Adventurer trial is won', async () => {
  await ana.dress()
  // This bot never steps out of a warning, so it takes a tenth of the damage.
  await stack.reloadWith('scaledDamageToPlayerMultiplier: 0.1\ndamageToPlayerMultiplierV2: 0.1\n')
  await ana.travel(() => ana.type('/em class trial adventurer 1'))
  await ana.sees(/Rowan/)
  await ana.fight(() => ana.chat.some((it) => /You (won|lost)/.test(it)))
  await ana.hears(/You won the Adventurer trial/)
  await ana.travel(() => {})
})

test('all three abilities are cast by key presses', async () => {
  await ana.travel(() => ana.type('/em dungeon enter old_kiln normal'))
  await until('the HUD', () => /Stamina 100\/100/.test(ana.actionBars.at(-1)))

  ana.pressSwapHands()
  ana.bot.swingArm()
  await until('Haste', () => has('Haste'))

  ana.pressSwapHands()
  ana.bot.setQuickBarSlot(2)
  await until('Resistance', () => has('Resistance'))
  await until('the slot to be put back', () => ana.bot.quickBarSlot === 0)

  const start = ana.position.clone()
  ana.pressSwapHands()
  await ana.ticks(2)
  ana.pressSwapHands()
  // It starts at 0.93 blocks a tick, and the ground keeps 0.546 of that each tick: two blocks.
  await until('a Dodge', () => ana.position.distanceTo(start) > 1.5)
  assert.equal(ana.bot.heldItem.name, 'iron_sword')
})

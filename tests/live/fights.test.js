import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import path from 'node:path'
import { after, before, test } from 'node:test'

import { component, plain } from './player.js'
import { Stack } from './stack.js'
import { until } from './waiting.js'

// floor(3^2 * (1 + (0.1 - 1) * 0.15)), and a third of it for Armor.
const KNIGHT_XP = { Swords: 7, Armor: 2 }

let stack, ana
const recording = () => path.join(stack.state, 'fight.jsonl')

before(async () => {
  stack = await Stack.start({ operators: ['ana'], records: 'fight.jsonl' })
  ana = await stack.join('ana')
})
after(() => stack.stop())

async function assertRewards(player) {
  const blades = player.items(/Straw Blade/)
  assert.equal(blades.length, 1)
  // A drop keeps half of its file's four levels.
  assert.deepEqual(player.enchantmentsOf(blades[0]), { 'minecraft:sharpness': 2 })
  assert.ok(component(blades[0], 'lore').map(plain).includes('It rustles.'))
  for (const [skill, xp] of Object.entries(KNIGHT_XP)) assert.equal(await player.eliteXp(skill), xp)
}

test('commands are completed', async () => {
  const words = await ana.bot.tabComplete('/em spawn boss straw_k', false, false)
  assert.deepEqual(words.map((it) => it.match), ['straw_knight.yml'])
})

test('a boss with a Lua power is seen, fought and killed for XP and an enchanted drop', async () => {
  await ana.dress()
  ana.type('/em spawn boss straw_knight')
  const knight = await ana.sees(/Straw Knight/)
  assert.equal(knight.name, 'husk')
  await until('its weapon', () => knight.heldItem?.name === 'wooden_hoe')

  await ana.fight(() => ana.items(/Straw Blade/).length)

  assert.ok(ana.chat.includes('Straw flies.'))
  assert.ok(ana.packets.has('world_particles') && ana.packets.has('sound_effect'))
  assert.ok(ana.bars.includes('Straw Knight'))
  await until('the XP bar', () => ana.bars.some((it) => /Swords.*\+7 XP/.test(it)))
  await assertRewards(ana)
})

test('an arrow kills from afar', async () => {
  const ben = await stack.join('ben')
  // From where the knight has left her, the bale might stand behind a pillar.
  await ana.walkTo(ana.position.clone().set(0.5, 65, -11))
  await ana.bot.lookAt(ana.position.offset(0, 1.6, 10), true)
  await ana.bot.waitForTicks(5)
  ana.type('/em spawn boss straw_bale')
  const bale = await ben.sees(/Straw Bale/)
  await ben.walkTo(bale.position.offset(8, 0, 0))
  await ben.hold(/Guild Bow/)
  await ben.bot.lookAt(bale.position.offset(0, 1.3, 0), true)
  ben.bot.activateItem()
  await ben.ticks(25)
  ben.bot.deactivateItem()
  await until('the drop', () => ben.items(/Straw Blade/).length)
})

test('the XP and the drop are there after both programs restart', async () => {
  await stack.server.stop()
  await stack.stopRuntime()
  await stack.startRuntime()
  await stack.startServer()
  await assertRewards(await stack.join('ana'))
})

test('the recording of that fight replays to the same effects', () => {
  const output = execFileSync('mobwright', ['replay', recording(), '--format', 'json'])
  const effects = String(output).trim().split('\n').map((line) => JSON.parse(line))
  assert.equal(effects.at(-1).first_difference, null)
  const gains = effects.filter((it) => it.type === 'xp_gained' && it.skill === 'SWORDS')
  assert.ok(gains.some((it) => it.amount === KNIGHT_XP.Swords))
  assert.equal(effects.filter((it) => it.type === 'died').length, 2)
})

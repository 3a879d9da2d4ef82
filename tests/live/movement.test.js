import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'

import { Stack } from './stack.js'
import { until } from './waiting.js'

let stack

before(async () => (stack = await Stack.start()))
after(() => stack.stop(/cheat\w* moved/))

/** A player whose client sends only the moves that a test gives it. */
async function cheater(name, place = null) {
  const player = await stack.join(name)
  if (place) {
    await stack.order(`tp ${name} ${place}`, /Teleporting/)
    await player.ticks(10)
  }
  player.bot.physicsEnabled = false
  return player
}

/** Returns where the server puts them back, or null if it believes every move. */
async function claim(player, places) {
  const corrections = player.collect('position')
  for (const [x, y, z] of places) player.bot._client.write('position', { x, y, z, flags: { onGround: true } })
  // mineflayer repeats its position once a second.
  player.position.set(...places.at(-1))
  await player.coins()
  return corrections[0] ?? null
}

const eastward = (steps, each) => Array.from({ length: steps }, (_, step) => [0.5 + each * (step + 1), 80, 0.5])

test('100 blocks in two steps are refused', async () => {
  const player = await cheater('cheat1')
  const back = await claim(player, [[0.5, 65, 42.5], [0.5, 65, 92.5]])
  assert.deepEqual([back.x, back.y, back.z], [0.5, 65, -7.5])
})

test('a step through a wall, the floor or the roof is refused, and one beside them is not', async () => {
  const player = await cheater('cheat2', '12.5 65 -7.5')
  for (const place of [[14.5, 65, -7.5], [13.5, 65, -7.5], [12.5, 60, -7.5], [12.5, 73, -7.5]]) {
    const back = await claim(player, [place])
    assert.deepEqual([back?.x, back?.y, back?.z], [12.5, 65, -7.5], `to ${place}`)
  }
  assert.equal(await claim(player, [[12.7, 65, -7.5], [12.7, 65, -7.2]]), null)
})

test('many small steps at once pass as lag does, but not beyond three seconds of the fastest run', async () => {
  const player = await cheater('cheat3', '0.5 73 0.5')
  const rise = [[0.5, 80, 0.5]]
  // Four seconds of sprinting.
  assert.equal(await claim(player, [...rise, ...eastward(80, 0.28)]), null)
  const other = await cheater('cheat4', '0.5 73 0.5')
  const back = await claim(other, [...rise, ...eastward(14, 5)])
  // 42 blocks, of which the rise took 7.
  assert.equal(back.x, 35.5)
})

test('a push pays for the way that it carries them', async () => {
  const player = await cheater('thrown', '0.5 73 0.5')
  const pushes = player.collect('entity_velocity')
  stack.tap.order({ op: 'pushed', player: player.bot.player.uuid, velocity: { x: 12, y: 0, z: 0 } })
  await until('the push', () => pushes.some((it) => it.entityId === player.bot.entity.id))
  const flight = Array.from({ length: 8 }, (_, tick) => [0.5 + (12 * (1 - 0.91 ** (tick + 1))) / 0.09, 73, 0.5])
  assert.equal(await claim(player, flight), null)
})

test('a position that is no number ends that client alone', async () => {
  const player = await cheater('cheat5')
  player.bot._client.write('look', { yaw: NaN, pitch: 0, flags: { onGround: true } })
  await player.isKicked(/no number/)
  assert.equal(await (await stack.join('cheat5')).coins(), 5)
})

test('a bot that sprints, jumps and uses every mobility ability is never set back', async () => {
  await stack.reloadWith('scaledDamageToPlayerMultiplier: 0.01\ndamageToPlayerMultiplierV2: 0.01\n')
  const [ana, ally] = [await stack.join('ana'), await stack.join('ally')]
  await stack.type('em skill setAll ana 40', /40/)
  await ana.ask('/em party invite ally', /You have invited/)
  await ally.ask('/em party accept', /joins the party/)

  for (const form of ['adventurer', 'paladin', 'berserker', 'ranger', 'cleric', 'spellcaster']) {
    await stack.type(`em class test set ana ${form} 1`, /is now/)
    await Promise.all([
      ana.travel(() => ana.type('/em dungeon enter old_kiln normal')),
      ally.travel(() => ally.choose(/^Ready/)),
    ])
    const start = ana.position.clone()
    await ally.walkTo(start.offset(6, 0, 0))
    await ana.bot.lookAt(ally.position.offset(0, 1.5, 0), true)
    await ana.ticks(2)
    const casts = stack.tap.count((op) => op.op === 'ability_cast')
    const dismounts = stack.tap.count((op) => op.op === 'mounted' && !op.vehicle)
    const moves = stack.tap.count((it) => it.type === 'moved' && it.player === ana.bot.player.uuid && Math.abs(it.location.x - start.x) > 1.5)
    ana.pressSwapHands()
    await ana.ticks(2)
    ana.pressSwapHands()
    await until(() => `${form}'s ability to move her:\n${ana.chat.slice(-3)} ${ana.actionBars.at(-1)}`, () => casts() && moves(), 10_000)
    await ana.ticks(30)
    if (form === 'paladin') {
      ana.bot.setControlState('sneak', true)
      await until('her to dismount', dismounts)
    }
    ana.bot.clearControlStates()
    for (const control of ['forward', 'sprint', 'jump']) ana.bot.setControlState(control, true)
    await ana.bot.lookAt(start.offset(-9, 1.5, 5), true)
    await ana.ticks(30)
    ana.bot.clearControlStates()
    await Promise.all([ana, ally].map((it) => it.travel(() => it.type('/em quit'))))
  }
  assert.deepEqual(stack.server.lines.filter((it) => /(ana|ally) moved/.test(it)), [])
})

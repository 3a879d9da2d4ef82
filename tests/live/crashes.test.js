// Either program is killed at each step of a reward. The steps are those of docs/bridge.md.

import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'

import { Stack } from './stack.js'
import { until } from './waiting.js'

// floor(6^2 * 0.01^0.6)
const BALE_XP = 2
const COAL_XP = 1

const is = (name) => (it) => (it.type ?? it.op) === name
const STEPS = [
  { when: 'the last hit is on its way', cut: is('attacked'), passes: false, paid: [0] },
  // The kill and its save race the signal, so a killed runtime pays all or nothing.
  { when: 'the boss has just died', cut: is('died'), passes: true, paid: [1], orIfRuntime: [0] },
  { when: 'the drop is saved, and its offer is lost', cut: is('grant_offered'), passes: false, paid: [1] },
  { when: 'the offer has just arrived', cut: is('grant_offered'), passes: true, paid: [1] },
  { when: 'the delivery is saved, and its receipt is lost', cut: is('grant_delivered'), passes: false, paid: [1] },
  { when: 'the receipt has just arrived', cut: is('grant_delivered'), passes: true, paid: [1] },
]
const VICTIMS = ['runtime', 'server']
const nameFor = (victim, step) => `${victim}${STEPS.indexOf(step)}`

let stack

before(async () => {
  const operators = VICTIMS.flatMap((victim) => STEPS.map((step) => nameFor(victim, step)))
  stack = await Stack.start({ operators })
})
after(() => stack.stop())

async function restartRuntime(player, meanwhile = () => {}) {
  const from = player.chat.length
  await stack.stopRuntime('SIGKILL')
  stack.tap.drop()
  await player.hears(/The rules have paused/, from)
  await meanwhile()
  await stack.startRuntime()
  await player.hears(/running again/, from)
  await until('the profile', async () => /Coins/.test(await player.ask('/em money check', /.+/)))
  return player
}

async function restartServer(player) {
  await stack.restartServer('SIGKILL')
  return stack.join(player.name)
}

for (const victim of VICTIMS) {
  for (const step of STEPS) {
    test(`the ${victim} is killed when ${step.when}`, async () => {
      let player = await stack.join(nameFor(victim, step))
      await player.ticks(20)
      player.bot.chat('/em spawn boss straw_bale')
      const bale = await player.sees(/Straw Bale/)
      await player.walkTo(bale.position, 2)
      const cut = stack.tap.cutAt(step.cut, step)
      player.bot.attack(bale)
      await cut

      player = await (victim === 'runtime' ? restartRuntime : restartServer)(player)

      await player.collectAll()
      const drops = player.items(/Straw Blade/).length
      const allowed = [...step.paid, ...((victim === 'runtime' && step.orIfRuntime) || [])]
      assert.ok(allowed.includes(drops), `${drops} drops`)
      assert.equal(await player.eliteXp('Swords'), drops * BALE_XP)
      assert.equal(player.items(/Guild Boots/).length, 1)
      assert.deepEqual(player.foes(), [])
      player.bot.end()
    })
  }
}

test('ore counts once, whether the runtime dies before it, or before saying that it has counted', async () => {
  const miner = await stack.join('miner')
  await stack.toughen(miner)
  await miner.travel(() => miner.bot.chat('/em go wilds'))
  await miner.hold(/iron_pickaxe/)

  const first = await miner.approach('coal_ore')
  const counted = stack.tap.cutAt(is('grant_offered'), { passes: false })
  await miner.bot.dig(first)
  await counted
  await restartRuntime(miner, async () => {
    const age = miner.bot.time.age
    await miner.bot.dig(await miner.approach('coal_ore'))
    await until('the server to tick on', () => miner.bot.time.age >= age + 40)
  })

  await until('two coals', () => miner.items(/^coal$/)[0]?.count >= 2)
  assert.equal(await miner.gatheringXp('Mining'), 2 * COAL_XP)
  assert.equal(miner.items(/^coal$/)[0].count, 2)
})

test('a dungeon run ends with the runtime, and its player is returned', async () => {
  const delver = await stack.join('delver')
  await delver.travel(() => delver.bot.chat('/em dungeon enter old_kiln'))
  await delver.travel(() => restartRuntime(delver))
  assert.equal(delver.bot.blockAt(delver.position.offset(0, -1, 0)).name, 'red_wool')
})

for (const away of [false, true]) {
  test(`a mined block stays mined and pays once when the server is killed${away ? ' with the runtime away' : ''}`, async () => {
    let miner = await stack.join(`digger${Number(away)}`)
    await stack.toughen(miner)
    await miner.travel(() => miner.bot.chat('/em go wilds'))
    await miner.hold(/iron_pickaxe/)
    const ore = await miner.approach('coal_ore')
    if (away) await stack.stopRuntime('SIGKILL')
    await miner.bot.dig(ore)
    // The pickaxe's wear is the server's answer to the same click.
    await until('wear', () => miner.bot.heldItem.durabilityUsed === 1)

    await stack.server.stop('SIGKILL')
    if (away) await stack.startRuntime()
    await stack.startServer()
    miner = await stack.join(miner.name)

    await until('the coal', () => miner.count(/^coal$/))
    assert.equal(miner.bot.blockAt(ore.position).name, 'air')
    assert.deepEqual([await miner.gatheringXp('Mining'), miner.count(/^coal$/)], [COAL_XP, 1])
  })
}

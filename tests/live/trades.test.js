// One player throws their rod to another, so two rods exist, whichever program is killed and when.

import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { after, before, test } from 'node:test'

import { Stack } from './stack.js'
import { until } from './waiting.js'

const ROD = /fishing_rod/

/** Resolves in the handler of the packet that makes it true, so a kill follows it at once. */
const shown = (player, isSo) =>
  new Promise((resolve) => player.bot.inventory.on('updateSlot', () => isSo() && resolve()))

const lands = (taker) => until('the rod to land', () => taker.itemsOnTheGround().find((it) => it.position.y < 65.01))

const STEPS = {
  'the giver has pressed the key': () => {},
  'the giver sees it gone': (giver) => shown(giver, () => giver.count(ROD) === 0),
  'it lies between them': (_, taker) => lands(taker),
  'the taker sees it in their inventory': async (_, taker) => {
    const { position } = await lands(taker)
    const taken = shown(taker, () => taker.count(ROD) === 2)
    await taker.stepToward(position, 0)
    await Promise.race([taken, taker.walkTo(position).then(() => taken)])
    return true
  },
}

let stack
let pairs = 0

before(async () => (stack = await Stack.start()))
after(() => stack.stop(/until its journal can be written|stay in the journal/))

const joinAll = (names) => Promise.all(names.map((name) => stack.join(name)))

async function meet() {
  const [giver, taker] = await joinAll([`giver${pairs}`, `taker${pairs++}`])
  await taker.walkTo(taker.position.offset(0, 0, 7))
  await giver.bot.lookAt(taker.position.offset(0, 1.6, 0), true)
  await giver.hold(ROD)
  await giver.ticks(2)
  return [giver, taker]
}

/** Has the taker pick up whatever lies there, and counts each one's rods. */
async function settleUp(giver, taker) {
  await taker.ticks(30)
  await until('the floor to be clear', async () => {
    const [rod] = taker.itemsOnTheGround()
    await taker.stepToward(rod?.position ?? taker.position, 0.5)
    return !rod
  })
  await taker.ticks(10)
  for (const player of [giver, taker]) player.bot.end()
  return [giver.count(ROD), taker.count(ROD)]
}

for (const victim of ['server', 'runtime']) {
  for (const [when, reach] of Object.entries(STEPS)) {
    test(`the ${victim} is killed when ${when}`, async () => {
      let [giver, taker] = await meet()
      const reached = reach(giver, taker)
      giver.drop()
      const isTaken = (await reached) === true

      if (victim === 'server') {
        await stack.restartServer('SIGKILL')
        ;[giver, taker] = await joinAll([giver.name, taker.name])
      } else {
        await stack.stopRuntime('SIGKILL')
        await stack.startRuntime()
        await taker.hears(/running again/)
      }

      if (isTaken) assert.deepEqual([giver.count(ROD), taker.count(ROD), taker.itemsOnTheGround().length], [0, 2, 0])
      const [kept, taken] = await settleUp(giver, taker)
      assert.equal(kept + taken, 2)
    })
  }
}

test('a dropped item is still there after a clean restart', async () => {
  const [giver, taker] = await meet()
  giver.drop()
  const { position } = await lands(taker)
  await taker.ticks(25)
  await stack.restartServer()
  const finder = await stack.join(taker.name)
  assert.ok((await lands(finder)).position.distanceTo(position) < 1.5)
  assert.deepEqual(await settleUp(giver, finder), [0, 2])
})

test('an item that is dropped in a dungeon comes back to where its owner went in', async () => {
  let delver = await stack.join('delver')
  await delver.travel(() => delver.type('/em dungeon enter old_kiln'))
  await delver.hold(ROD)
  const gone = shown(delver, () => delver.count(ROD) === 0)
  delver.drop()
  await gone
  await stack.restartServer('SIGKILL')
  delver = await stack.join('delver')
  await until('the rod', () => delver.count(ROD) === 1)
  assert.deepEqual(delver.itemsOnTheGround(), [])
})

for (const [way, leave] of Object.entries({
  'logs out': (player) => {
    player.bot.end()
    return stack.server.logs(new RegExp(`${player.name} left`))
  },
  'is there when the server is killed': (player) => player.ticks(2).then(() => stack.restartServer('SIGKILL')),
})) {
  test(`the item on the cursor of a player who ${way} is in their inventory afterwards`, async () => {
    let player = await stack.join(`holder${pairs++}`)
    const names = () => player.items(/./).map((it) => it.name).sort()
    const before = names()
    await player.bot.clickWindow(player.items(/Guild Bow/)[0].slot, 0, 0)
    await player.coins()
    await leave(player)
    player = await stack.join(player.name)
    assert.deepEqual(names(), before)
  })

  test(`a hurt player who ${way} comes back as hurt`, async () => {
    let player = await stack.join(`hurt${pairs++}`)
    stack.tap.forge({ type: 'harmed', target: player.bot.player.uuid, amount: 17 })
    await until('the wound', () => player.bot.health < 5)
    await leave(player)
    player = await stack.join(player.name)
    await player.coins()
    // They had 3, and regain 1 in each 4 s that they are here.
    assert.ok(player.bot.health >= 3 && player.bot.health <= 6, `${player.bot.health} health`)
  })
}

test('while the journal cannot be written nothing is mined or dropped, and afterwards both can be', async () => {
  const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', stack.server.process.pid, `--fsize=${bytes}:`])
  const miner = await stack.join('miner')
  await stack.toughen(miner)
  await miner.travel(() => miner.type('/em go wilds'))
  await miner.hold(/iron_pickaxe/)
  const ore = await miner.approach('coal_ore')

  limitFiles(1)
  stack.tap.forge({ type: 'harmed', target: miner.bot.player.uuid, amount: 1 })
  await stack.server.logs(/until its journal can be written/)
  await miner.bot.dig(ore)
  miner.drop()
  await until('the refusal', () => miner.actionBars.some((it) => /Gathering has to wait/.test(it)))
  await miner.ticks(5)
  limitFiles('unlimited')

  await miner.coins()
  assert.deepEqual([miner.count(/^coal$/), miner.count(/iron_pickaxe/), miner.itemsOnTheGround()], [0, 1, []])
  await miner.bot.dig(ore)
  await until('coal', () => miner.count(/^coal$/) === 1)
})

test('a repair uses up its material, though the player changes slots and throws that down at once', async () => {
  const smith = await stack.join('smith')
  const player = smith.bot.player.uuid
  stack.tap.order({ op: 'grant_offered', player, number: 13, after: 12, item: { material: 'OAK_PLANKS' } })
  stack.tap.order({ op: 'grant_offered', player, number: 14, after: 13, item: { material: 'WOODEN_PICKAXE' } })
  await smith.hold(/oak_planks/)
  const planks = smith.bot.quickBarSlot
  await smith.hold(/wooden_pickaxe/)
  stack.tap.order({ op: 'item_worn', player, slot: 'main_hand', durability: 50 })
  await until('wear', () => smith.bot.heldItem.durabilityUsed === 50)
  await smith.walkTo(smith.position.clone().set(7.5, 65, -8.5))
  await smith.ticks(5)

  const anvil = { location: { x: 8, y: 65, z: -10 }, direction: 1, hand: 0, cursorX: 0.5, cursorY: 1, cursorZ: 0.5, sequence: 0 }
  const repaired = stack.tap.count((op) => op.op === 'hand_changed')
  await until(() => `a repair:\n${smith.chat.slice(-3).join('\n')}`, async () => {
    smith.bot._client.write('block_place', anvil)
    smith.bot._client.write('held_item_slot', { slotId: planks })
    smith.drop()
    smith.bot._client.write('held_item_slot', { slotId: smith.bot.quickBarSlot })
    await smith.ticks(10)
    return repaired()
  }, 10_000)
  assert.deepEqual([smith.count(/oak_planks/), smith.itemsOnTheGround()], [0, []])
})

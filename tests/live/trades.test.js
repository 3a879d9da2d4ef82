// One player throws their rod to another, so two rods exist, whichever program is killed and when.

import assert from 'node:assert/strict'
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
after(() => stack.stop())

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

import assert from 'node:assert/strict'
import { once } from 'node:events'
import net from 'node:net'
import { after, afterEach, before, test } from 'node:test'

import { Stack } from './stack.js'

const MOST_FRAME_BYTES = 4 * 1024 * 1024

let stack, ana, ben

before(async () => {
  stack = await Stack.start({ operators: ['ana'] })
  ana = await stack.join('ana')
  ben = await stack.join('ben')
})
after(() => stack.stop(/was refused|refused: a frame/))

// Whatever was refused, another player can still kill a boss and get its drop.
afterEach(async () => {
  const before = ana.items(/Straw Blade/).length
  await ana.walkTo(ana.position.clone().set(0.5, 65, -7.5))
  if (!ana.foes().length) ana.type('/em spawn boss straw_bale')
  await ana.fight(() => ana.items(/Straw Blade/).length > before)
})

/** The last frame that the runtime answers a stranger with. */
async function answerTo(...lines) {
  const socket = net.connect(stack.tap.runtimePort, '127.0.0.1')
  let answer = ''
  socket.on('data', (bytes) => (answer += bytes)).write(lines.map((it) => `${it}\n`).join(''))
  await once(socket, 'close')
  return JSON.parse(answer.trim().split('\n').at(-1))
}

test('a wrong secret', async () => {
  const hello = { t: 'hello', protocol: 1, server_id: 'main', boot_id: 'b', game_version: '1', capabilities: [], nonce: 'n' }
  const answer = await answerTo(JSON.stringify(hello), JSON.stringify({ t: 'proof', proof: '0'.repeat(64) }))
  assert.equal(answer.t, 'refused')
  assert.match(answer.reason, /the secret is wrong/)
})

for (const [what, bytes, reason] of [
  ['a malformed frame', '{"t": "tick", "tick":\n', /not JSON/],
  ['an oversized frame', `"${'x'.repeat(MOST_FRAME_BYTES)}"\n`, /past the limit/],
]) {
  test(`${what}, after which the adapter connects again`, async () => {
    const from = stack.runtime.lines.length
    stack.tap.garble(bytes)
    await stack.runtime.logs(reason, from)
    await stack.runtime.logs(/connected to main/, from)
  })
}

test('a hit from 40 blocks, whether a client or the adapter claims it', async () => {
  for (const player of [ana, ben]) {
    await stack.toughen(player)
    await player.travel(() => player.type('/em go wilds'))
  }
  const spawned = stack.tap.watchFor((op) => op.op === 'elite_spawned' && /Bale/.test(JSON.stringify(op)))
  ana.type('/em spawn boss straw_bale')
  const bale = await ben.sees(/Straw Bale/)
  await ben.walkTo(bale.position.offset(0, 0, -41))

  const from = stack.runtime.lines.length
  ben.bot.attack(bale)
  stack.tap.forge({ type: 'attacked', by: ben.bot.player.uuid, target: (await spawned).entity })
  await stack.runtime.logs(/out of ben's reach/, from)
  await ben.ticks(10)
  assert.equal(ana.foes(/Straw Bale/).length, 1)
  assert.deepEqual(ben.items(/Straw Blade/), [])
  await Promise.all([ana, ben].map((it) => it.travel(() => it.type('/em go hall'))))
})

test('an administrator\'s command without the permission', async () => {
  await ben.ask('/em skill set ben SWORDS 100', /permission/)
  await ana.ask('/em skill check ben', /^Swords 1 /)
  assert.deepEqual(await ben.bot.tabComplete('/em spaw', false, false), [])
})

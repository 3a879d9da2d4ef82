import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'

import { nameOf } from './player.js'
import { Stack } from './stack.js'
import { until } from './waiting.js'

let stack, party, rivals

before(async () => {
  stack = await Stack.start({ operators: ['ana', 'dan'] })
  const [ana, ben, cleo, dan, eve] = await Promise.all(
    ['ana', 'ben', 'cleo', 'dan', 'eve'].map((name) => stack.join(name)),
  )
  ;[party, rivals] = [[ana, ben, cleo], [dan, eve]]
})
// The warden's last phase begins with a teleport, when swings may be on their way.
after(() => stack.stop(/out of \w+'s reach/))

async function enter([leader, ...others]) {
  for (const member of others) {
    await leader.ask(`/em party invite ${member.name}`, /You have invited/)
    await member.ask('/em party accept', /joins the party/)
  }
  await Promise.all([
    leader.travel(() => leader.type('/em dungeon enter old_kiln normal 5')),
    ...others.map((member) => member.travel(() => member.choose(/^Ready/))),
  ])
  await leader.ask('/em start', /starts the run/)
}

const playersSeenBy = (player) =>
  Object.values(player.bot.entities).flatMap((it) => it.username ?? []).sort()

test('two parties pass their ready checks, and each has a dungeon to itself', async () => {
  // These bots never step out of a warning, so they get good swords and take a tenth of the damage.
  await stack.reloadWith('scaledDamageToPlayerMultiplier: 0.1\ndamageToPlayerMultiplierV2: 0.1\n')
  for (const member of party) {
    await party[0].ask(`/em skill setAll ${member.name} 15`, /15/)
    party[0].type(`/em loot give ${member.name} heavy_blade 15`)
    await member.hold(/Heavy Blade/)
    await member.dress()
  }
  await Promise.all([enter(party), enter(rivals)])
  await Promise.all([...party, ...rivals].map((player) => player.sees(/./)))
  assert.deepEqual(playersSeenBy(party[1]), ['ana', 'ben', 'cleo'])
  assert.deepEqual(playersSeenBy(rivals[1]), ['dan', 'eve'])
})

test('three bots clear the old kiln, and the other instance is untouched', async () => {
  const untouched = rivals[0].foes().map((it) => it.id).sort()
  const isWon = (member) => () => member.chat.some((it) => it.startsWith('Victory!'))
  await Promise.all(party.map((it) => it.delve(isWon(it))))

  assert.deepEqual(rivals[0].foes().map((it) => it.id).sort(), untouched)
  await rivals[0].ask('/em dungeon status', /Slay kiln_warden: 0\/1/)
  assert.ok(!rivals[0].chat.some((it) => /Victory|need or greed/.test(it)))
})

test('the one who needs an item wins the vote on it', async () => {
  // Only those who have hurt the boss vote, and the offer is made only if there are two.
  const isVoter = (member) => member.chat.some((it) => it.includes('Up for need or greed'))
  const voter = await until('a voter', () => party.findLast(isVoter))
  voter.type('/em loot')
  const item = await until('the vote', () => voter.bot.currentWindow?.containerItems().at(-1))
  const [name, from] = [nameOf(item), voter.chat.length]
  await voter.bot.clickWindow(item.slot, 0, 0)
  await until('the need', () => voter.bot.currentWindow && voter.bot.currentWindow.containerItems().length)
  voter.bot.closeWindow(voter.bot.currentWindow)

  const won = `${voter.name} wins ${name} on need.`
  await until(() => `${won} in:\n${voter.chat.slice(from).join('\n')}`, () => voter.chat.includes(won), 150_000)
  await until(name, () => voter.items(/./).some((it) => name.startsWith(nameOf(it))))
})

test('those who quit are back in the hall', async () => {
  await rivals[1].travel(() => rivals[1].type('/em quit'))
  assert.equal(rivals[1].bot.blockAt(rivals[1].position.offset(0, -1, 0)).name, 'red_wool')
})

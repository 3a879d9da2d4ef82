// Twenty bots play for twenty minutes (or MINUTES), and each minute's cost is printed. `make soak`.

import { execFileSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'

import { Stack } from './stack.js'

const MINUTES = Number(process.env.MINUTES ?? 20)
const BOTS = 20
const DELVERS = 9
const PARTY = 3
const SOIL = /^(grass_block|dirt|sand|clay)$/

const names = Array.from({ length: BOTS }, (_, place) => `bot${place}`)
const stack = await Stack.start({ operators: names })
const tally = { runs: 0, blocks: 0 }
let isOver = false

async function keep(player, doing) {
  const report = ({ message }) => console.error(`${player.name} starts over: ${message.split('\n')[0]}`)
  while (!isOver) await doing().catch(report)
}

async function delve(party) {
  const [leader, ...others] = party
  for (const member of others) {
    await leader.ask(`/em party invite ${member.name}`, /You have invited/)
    await member.ask('/em party accept', /joins the party/)
  }
  await keep(leader, async () => {
    for (const member of party) await member.ask('/em quit', /instance/)
    for (const member of party) await member.ask(`/em dungeon resetlockout ${member.name}`, /./)
    await Promise.all([
      leader.travel(() => leader.type('/em dungeon enter old_kiln normal')),
      ...others.map((member) => member.travel(() => member.choose(/^Ready/))),
    ])
    const from = leader.chat.length
    const hasEnded = () => isOver || leader.chat.slice(from).some((it) => /^(Victory|Defeat)/.test(it))
    await leader.ask('/em start', /starts the run/)
    await Promise.all(party.map((it) => it.delve(hasEnded)))
    tally.runs += Number(!isOver)
  })
}

async function roam(player, bearing) {
  await player.travel(() => player.type('/em go wilds'))
  await keep(player, async () => {
    const end = Date.now() + 15_000
    const goal = player.position.offset(100 * Math.cos(bearing), 0, 100 * Math.sin(bearing++))
    await player.hold(/Guild Sword/)
    await player.fight(() => isOver || Date.now() > end, { onward: () => goal })
    const soil = player.bot.blockAt(player.position.offset(1, -1, 0))
    // They have died and woken in the hall, or are in a lake or a pit.
    if (!SOIL.test(soil.name)) return player.type('/em go wilds')
    await player.hold(/iron_shovel/)
    await player.bot.dig(soil)
    tally.blocks++
  })
}

const megabytes = ({ process }) => Math.round(execFileSync('ps', ['-o', 'rss=', '-p', process.pid]) / 1024)

await stack.reloadWith('scaledDamageToPlayerMultiplier: 0.1\ndamageToPlayerMultiplierV2: 0.1\n')
const players = []
for (const name of names) players.push(await stack.join(name))
for (const player of players) {
  await player.dress()
  await player.ask(`/em class test set ${player.name} adventurer 1`, /Adventurer/)
}
for (let first = 0; first < DELVERS; first += PARTY) delve(players.slice(first, first + PARTY))
players.slice(DELVERS).forEach(roam)

const timings = () => stack.type('em timings', /([\d,]+) ticks took ([\d.]+) ms each, and at most ([\d.]+)/)
await timings()
const columns = ['minute', 'ticks', 'mean ms', 'longest ms', 'runtime MB', 'server MB', 'runs ended', 'blocks dug']
console.log(columns.join('  '))
const means = []
for (let minute = 1; minute <= MINUTES; minute++) {
  await sleep(60_000)
  const [, ticks, mean, longest] = await timings()
  means.push(Number(mean))
  const row = [minute, ticks, mean, longest, megabytes(stack.runtime), megabytes(stack.server), tally.runs, tally.blocks]
  console.log(row.map((cell, place) => String(cell).padStart(columns[place].length)).join('  '))
}
isOver = true
const meanOf = (minutes) => minutes.reduce((sum, it) => sum + it) / minutes.length
if (MINUTES >= 15) {
  const [early, late] = [meanOf(means.slice(5, 10)), meanOf(means.slice(-5))]
  console.log(`The second five minutes: ${early.toFixed(2)} ms. The last five: ${late.toFixed(2)} ms, ${(late / early).toFixed(2)} times that.`)
}
console.log(`Set back: ${stack.server.lines.filter((it) => /is set back/.test(it)).length} times.`)
// A bot or its foe may be thrown while a swing is on its way, and a power may put a block in its way.
await stack.stop(/out of \w+'s reach|moved through a block/)
process.exit()

// One script fights each boss of duels/ on a server and in the arena. `make agreement`.

import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'

import { Stack } from './stack.js'
import { until } from './waiting.js'

const DATA = path.join(import.meta.dirname, 'duels')
const BOSSES = ['brawler', 'archer', 'stamper']
const LIVE_DUELS = Number(process.env.DUELS ?? 8)
const ARENA_DUELS = 30
const AT_ONCE = 6
const TOLERANCE = 0.1
const EYE_HEIGHT = 1.62
/** Distances are from the eyes to the boss's box. A sword is fully charged after 12.5 ticks. */
const SCRIPT = { waitTicks: 80, standOff: 2.5, reach: 2.8, swingTicks: 13 }

const FIGURES = {
  'Ticks to kill': (blows) => blows.at(-1).tick - blows[0].tick,
  'Damage taken': (blows) => sum(blows.filter((it) => it.taken).map((it) => it.amount)),
}

const sum = (numbers) => numbers.reduce((total, it) => total + it, 0)

function inTheArena(boss) {
  const script = [path.join(import.meta.dirname, 'duels.py'), DATA, boss, ARENA_DUELS, JSON.stringify(SCRIPT)]
  return String(execFileSync('python', script, { maxBuffer: Infinity })).trim().split('\n').map((line) => JSON.parse(line))
}

function gapBetween({ position: feet }, { position, width, height }) {
  const beyond = (offset, half) => Math.max(0, Math.abs(offset) - half)
  const way = position.offset(0, height / 2 - EYE_HEIGHT, 0).minus(feet)
  return Math.hypot(beyond(way.x, width / 2), beyond(way.y, height / 2), beyond(way.z, width / 2))
}

function playScript({ bot }, foe) {
  let rested = SCRIPT.swingTicks
  bot.on('physicsTick', () => {
    const gap = gapBetween(bot.entity, foe)
    const swings = !foe.isDead && gap <= SCRIPT.reach && rested >= SCRIPT.swingTicks
    bot.lookAt(foe.position.offset(0, EYE_HEIGHT, 0), true)
    bot.setControlState('forward', gap > SCRIPT.standOff)
    rested = swings ? 1 : rested + 1
    if (swings) bot.attack(foe)
  })
}

/** Each duel has a new player, since a kill pays XP. */
async function duel(stack, name, boss) {
  const player = await stack.join(name)
  const [id, blows] = [player.bot.player.uuid, []]
  await player.dress()
  await player.travel(() => player.type(`/em dungeon enter ${boss} normal`))
  await player.ask('/em start', /starts the run/)
  await player.bot.waitForTicks(SCRIPT.waitTicks)
  stack.tap.listen(({ op, entity, attacker, amount, health }, tick) => {
    if (op === 'damaged' && [entity, attacker].includes(id)) blows.push({ tick, taken: entity === id, amount, left: health })
  })
  playScript(player, await player.sees(new RegExp(boss, 'i')))
  await until(`the end of ${name}'s duel`, () => blows.some((it) => it.left <= 0), 300_000)
  player.bot.end()
  return blows
}

async function onTheServer() {
  const stack = await Stack.start({ prepare: ({ data }) => fs.cpSync(DATA, data, { recursive: true }) })
  const queue = Array.from({ length: LIVE_DUELS }, () => BOSSES).flat()
  const duels = Object.fromEntries(BOSSES.map((it) => [it, []]))
  const takeTurns = async () => {
    for (let boss; (boss = queue.pop()); ) duels[boss].push(await duel(stack, `bot${queue.length}`, boss))
  }
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, takeTurns))
  } finally {
    // A bot or its foe may be thrown while a swing is on its way.
    await stack.stop(/out of \w+'s reach/)
  }
  return duels
}

/** The mean, and its standard error. */
function estimate(values) {
  const mean = sum(values) / values.length
  const error = Math.sqrt(sum(values.map((it) => (it - mean) ** 2)) / (values.length - 1) / values.length)
  return { mean, text: `${mean.toFixed(1)} ± ${error.toFixed(1)}` }
}

const live = await onTheServer()
console.log('| Boss | Figure | Live | Arena | Live differs by |\n|---|---|---|---|---|')
for (const boss of BOSSES) {
  const sides = [live[boss], inTheArena(boss)]
  assert.ok(sides.flat().every((blows) => blows.at(-1).left <= 0 && !blows.at(-1).taken), `${boss} was not always killed`)
  for (const [figure, of] of Object.entries(FIGURES)) {
    const [server, arena] = sides.map((duels) => estimate(duels.map(of)))
    const gap = server.mean / arena.mean - 1
    console.log(`| ${boss} | ${figure} | ${server.text} | ${arena.text} | ${(100 * gap).toFixed(1)}% |`)
    if (!(Math.abs(gap) <= TOLERANCE)) process.exitCode = 1
  }
}

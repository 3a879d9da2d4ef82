// Either program is killed while the database is down, just after a player has seen what they earned.

import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { after, before, describe, test } from 'node:test'
import { fileURLToPath } from 'node:url'

import { Program, Stack } from './stack.js'
import { until } from './waiting.js'

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url))
const STARTING_COINS = 5
const COAL_XP = 1
const VICTIMS = ['runtime', 'server']

for (const kind of ['SQLite', 'MariaDB']) {
  describe(kind, () => {
    let stack, database

    async function prepare({ state, data }) {
      const file = kind === 'SQLite' ? [path.join(state, 'mobwright.db')] : []
      database = new Program(['python', '-m', 'tests.live.outage', ...file], { cwd: CHECKOUT })
      const [, url] = await database.logs(/^url=(.*)/)
      fs.writeFileSync(path.join(data, 'mobwright.yml'), `database: {url: '${url}'}`)
    }

    function bring(way) {
      database.process.stdin.write(`${way}\n`)
      return database.logs(new RegExp(`it is ${way}`), database.lines.length)
    }

    before(async () => (stack = await Stack.start({ operators: VICTIMS, prepare })))
    after(async () => {
      try {
        await stack.stop(/cannot be written to|cannot be opened|cannot open its database/)
      } finally {
        database.process.stdin.end()
        await database.ended
      }
    })

    for (const victim of VICTIMS) {
      test(`the ${victim} is killed during an outage`, async () => {
        let player = await stack.join(victim)
        await stack.toughen(player)
        await player.travel(() => player.type('/em go wilds'))
        await player.hold(/iron_pickaxe/)
        const ore = await player.approach('coal_ore')

        await bring('down')
        await player.ask(`/em loot give ${victim} straw_blade`, /Gave/)
        await player.bot.dig(ore)
        await player.hears(/Your loot is safe, and is being held/)
        assert.equal(player.count(/Straw Blade/), 0)
        await player.ask(`/em money add ${victim} 503`, /508 coins/)

        if (victim === 'runtime') {
          await stack.stopRuntime('SIGKILL')
          await bring('up')
          await stack.startRuntime()
          await player.hears(/running again/)
        } else {
          await stack.server.stop('SIGKILL')
          const restarted = stack.startServer()
          await stack.runtime.logs(/saves wait in/, stack.runtime.lines.length)
          await bring('up')
          await restarted
          player = await stack.join(victim)
        }

        assert.equal(await player.coins(), STARTING_COINS + 503)
        await until('the coal', () => player.count(/^coal$/))
        await player.collectAll()
        assert.deepEqual([player.count(/Straw Blade/), player.count(/^coal$/), player.count(/Guild Boots/)], [1, 1, 1])
        assert.equal(await player.gatheringXp('Mining'), COAL_XP)
        assert.equal(player.bot.blockAt(ore.position).name, 'air')
        player.bot.end()
      })
    }
  })
}

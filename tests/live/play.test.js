import assert from 'node:assert/strict'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { test } from 'node:test'
import { fileURLToPath } from 'node:url'

import { Player } from './player.js'
import { Program, freePort } from './stack.js'

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url))

test('make play can be joined, and Ctrl-C saves and stops both programs', async (t) => {
  const [state, data] = ['state', 'data'].map((it) => fs.mkdtempSync(path.join(os.tmpdir(), `mobwright-${it}-`)))
  t.after(() => [state, data].forEach((it) => fs.rmSync(it, { recursive: true })))
  fs.writeFileSync(path.join(data, 'mobwright.yml'), `bridge: {port: ${await freePort()}}`)

  async function visit(doing) {
    const flags = `FLAGS=--state ${state} --port ${await freePort()}`
    const make = new Program(['make', '-C', CHECKOUT, 'play', 'OP=ana', `DATA=${data}`, flags], { detached: true })
    try {
      const ana = new Player('ana', Number((await make.logs(/join at 127\.0\.0\.1:(\d+)/))[1]))
      await ana.arrive()
      await doing(ana)
    } finally {
      process.kill(-make.process.pid, 'SIGINT')
      await make.ended
    }
    assert.match(make.lines.join('\n'), /the wilds are saved[^]*everything is saved/)
    assert.doesNotMatch(make.lines.join('\n'), /ERROR|Exception|Traceback/)
  }

  await visit((ana) => ana.ask('/em money add ana 70', /75 coins/))
  await visit((ana) => ana.ask('/em money check', /Coins: 75/))
})

// The test plays Velocity's part in its modern forwarding: it answers a login plugin request.

import assert from 'node:assert/strict'
import { createHmac } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { after, before, test } from 'node:test'

import { rawClient } from './raw.js'
import { Stack } from './stack.js'
import { until } from './waiting.js'

const SECRET = 'Zm9yd2FyZGVk'
const ANA = '0b1f6c1e-7d53-4c0a-9a55-3f2f6f0c8e11'
const STRANGER = '5d0c3b9a-1f6e-4a27-8c44-9e7b2a61d0f3'
const VERSION = 1
const NO_PROPERTIES = 0

let stack

before(async () => {
  const prepare = (fresh) => {
    const file = path.join(fresh.state, 'forwarding.secret')
    fs.writeFileSync(file, `${SECRET}\r\n`)
    fresh.flags.push('--velocity-secret', file)
  }
  stack = await Stack.start({ operators: ['ana'], prepare })
})
after(() => stack.stop())

const text = (words) => Buffer.concat([Buffer.from([words.length]), Buffer.from(words)])

function forwarded(name, uuid, secret = SECRET) {
  const client = rawClient(stack.port, name)
  const id = Buffer.from(uuid.replaceAll('-', ''), 'hex')
  const profile = Buffer.concat([Buffer.from([VERSION]), text('127.0.0.1'), id, text(name), Buffer.from([NO_PROPERTIES])])
  const data = Buffer.concat([createHmac('sha256', secret).update(profile).digest(), profile])
  client.removeAllListeners('login_plugin_request')
  client.on('login_plugin_request', ({ messageId }) => client.write('login_plugin_response', { messageId, data }))
  return client
}

/** What the runtime is told of them. */
async function visit(name, uuid) {
  const from = stack.server.lines.length
  const arrived = stack.tap.watchFor((event) => event.type === 'arrived')
  const client = forwarded(name, uuid)
  const { player } = await arrived
  client.end()
  await stack.server.logs(/ left/, from)
  return [player.id, player.operator]
}

test('a forwarded player keeps their UUID, and an operator their rights under any name', async () => {
  assert.deepEqual(await visit('ana', ANA), [ANA, true])
  await stack.restartServer()
  assert.deepEqual(await visit('renamed', ANA), [ANA, true])
  assert.deepEqual(await visit('ana', STRANGER), [STRANGER, false])
})

test('a ban follows a player who changes their name', async () => {
  await stack.order('ban renamed', /Banned renamed/)
  const client = forwarded('third', ANA)
  await until('the refusal', () => /banned/.test(client.kicked))
})

test('nobody joins directly, or through a proxy with another secret', async () => {
  for (const connect of [() => rawClient(stack.port, 'ana'), () => forwarded('ana', STRANGER, 'guessed')]) {
    const client = connect()
    await once(client, 'end')
    assert.match(client.kicked, /Invalid proxy response/)
  }
})

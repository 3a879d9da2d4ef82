// The runtime and a server on loopback, in a temporary folder. MOBWRIGHT_ADAPTER names a program to
// start in place of the Minestom one; docs/bridge.md says what it must accept.

import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import os from 'node:os'
import path from 'node:path'
import readline from 'node:readline'
import { fileURLToPath } from 'node:url'

import { Player } from './player.js'
import { Tap } from './tap.js'
import { until } from './waiting.js'

const here = (relative) => fileURLToPath(new URL(relative, import.meta.url))
const JAR = here('../../adapters/minestom/target/mobwright-minestom.jar')
// The optimising compiler would take longer than most of these servers live.
const JAVA_FLAGS = ['--sun-misc-unsafe-memory-access=allow', '-XX:TieredStopAtLevel=1', '-Xmx1g']
const ADAPTER = process.env.MOBWRIGHT_ADAPTER
  ? [process.env.MOBWRIGHT_ADAPTER]
  : [path.join(process.env.JAVA_HOME, 'bin', 'java'), ...JAVA_FLAGS, '-jar', JAR]

export class Program {
  lines = []

  constructor([program, ...words], options = {}) {
    this.process = spawn(program, words.map(String), options)
    this.ended = once(this.process, 'close')
    for (const stream of [this.process.stdout, this.process.stderr]) {
      readline.createInterface(stream).on('line', (line) => {
        this.lines.push(line)
        if (process.env.MOBWRIGHT_VERBOSE) console.error(line)
      })
    }
  }

  logs(pattern, from = 0) {
    const found = () => this.lines.slice(from).map((it) => it.match(pattern)).find(Boolean)
    return until(() => `${pattern} in:\n${this.lines.join('\n')}`, found)
  }

  async stop(signal = 'SIGTERM') {
    this.process.kill(signal)
    await this.ended
  }
}

export class Stack {
  state = fs.mkdtempSync(path.join(os.tmpdir(), 'mobwright-'))
  data = path.join(this.state, 'data')
  tap = new Tap()
  #programs = []
  #players = []

  /**
   * `operators` are administrators, and `flags` are for the server. The first runtime `records` to
   * that file of the state folder. `prepare` gets the stack before either program starts.
   */
  static async start({ operators = [], flags = [], records = null, prepare = () => {} } = {}) {
    const stack = Object.assign(new Stack(), { operators, flags })
    fs.cpSync(here('data'), stack.data, { recursive: true })
    stack.bridgePort = await stack.tap.open()
    try {
      await prepare(stack)
      await stack.startRuntime(records ? ['--record', path.join(stack.state, records)] : [])
      await stack.startServer()
    } catch (error) {
      await stack.stop()
      throw error
    }
    return stack
  }

  async startRuntime(flags = []) {
    this.runtime = this.#run(['mobwright', 'serve'], '--port', 0, '--seed', 1, ...flags)
    this.tap.runtimePort = Number((await this.runtime.logs(/adapter on 127.0.0.1:(\d+)/))[1])
  }

  async stopRuntime(signal) {
    this.tap.runtimePort = null
    await this.runtime.stop(signal)
  }

  async startServer() {
    this.port = await freePort()
    const operators = this.operators.flatMap((name) => ['--op', name])
    this.server = this.#run(ADAPTER, '--port', this.port, '--bridge-port', this.bridgePort, ...operators, ...this.flags)
    await this.server.logs(/ready: join at/)
  }

  async restartServer(signal) {
    await this.server.stop(signal)
    await this.startServer()
  }

  /** Runs a `mobwright` command to its end. */
  async command(...words) {
    const program = new Program(['mobwright', ...words, '--state', this.state, '--data', this.data])
    const [status] = await program.ended
    return { status, told: program.lines.join('\n') }
  }

  /** A player who may yet be turned away. */
  connect(name) {
    const player = new Player(name, this.port)
    this.#players.push(player)
    return player
  }

  /** A player who has their starter gear. */
  async join(name) {
    const player = this.connect(name)
    await player.arrive()
    return player
  }

  /** Types one of the server's own commands in its terminal, and waits for its `answer`. */
  order(command, answer) {
    this.server.process.stdin.write(`${command}\n`)
    return this.server.logs(answer, this.server.lines.length)
  }

  /** Types in the server's terminal, and waits for the runtime's `answer`. */
  type(command, answer) {
    this.server.process.stdin.write(`${command}\n`)
    return this.runtime.logs(answer, this.runtime.lines.length)
  }

  reloadWith(combatSettings) {
    fs.writeFileSync(path.join(this.data, 'MobCombatSettings.yml'), combatSettings)
    return this.type('em reload', /reloaded/i)
  }

  /** So much Armor that no wild mob can end a test. */
  toughen(player) {
    return this.type(`em skill set ${player.name} ARMOR 100`, /100/)
  }

  /** Fails if either program has logged an error or a refusal that `expected` does not match. */
  async stop(expected = /^$/) {
    // To end a client twice starts a timer that keeps Node running for 30 seconds.
    for (const { bot } of this.#players) if (!bot._client.ended) bot.end()
    for (const program of this.#programs.toReversed()) await program.stop()
    this.tap.close()
    fs.rmSync(this.state, { recursive: true })
    const trouble = /ERROR|Exception|Traceback|refused:|moved too quickly|\.lua:\d+/
    const lines = this.#programs.flatMap((program) => program.lines)
    assert.deepEqual(lines.filter((it) => trouble.test(it) && !expected.test(it)), [])
    assert.deepEqual(this.#players.flatMap((player) => player.faults), [])
  }

  #run(command, ...flags) {
    const program = new Program([...command, '--state', this.state, '--data', this.data, ...flags])
    this.#programs.push(program)
    return program
  }
}

export async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

// Sits on the bridge, so that a test can read its frames, forge an event or cut it at one frame.

import { once } from 'node:events'
import net from 'node:net'
import readline from 'node:readline'

export class Tap {
  /** Where the runtime listens now. */
  runtimePort = null
  /** Keeps from the adapter that its numbered events have been saved. */
  hidesAcks = false
  #forged = []
  #ordered = []
  #trap = null
  #listeners = []
  #toRuntime = null
  #sockets = new Set()
  #server = net.createServer((adapter) => this.#connect(adapter))

  async open() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    return this.#server.address().port
  }

  close() {
    this.#server.close()
    this.drop()
  }

  drop() {
    for (const socket of this.#sockets) socket.destroy()
  }

  /** Adds an event to the adapter's next frame. */
  forge(event) {
    this.#forged.push(event)
  }

  /** Adds an op to the runtime's next frame. */
  order(op) {
    this.#ordered.push(op)
  }

  /** Sends the runtime these bytes, as if the adapter had. */
  garble(bytes) {
    this.#toRuntime.write(bytes)
  }

  /**
   * Resolves at the first frame with an event or op that `matches`. Nothing more passes on that
   * connection in either direction; the frame itself does if `passes`.
   */
  cutAt(matches, { passes }) {
    return new Promise((sprung) => (this.#trap = { matches, sprung, cuts: true, passes }))
  }

  /** The first event or op that `matches`. */
  watchFor(matches) {
    return new Promise((sprung) => (this.#trap = { matches, sprung, cuts: false, passes: true }))
  }

  /** Returns what says how many events or ops have matched since. */
  count(matches) {
    let count = 0
    this.listen((it) => matches(it) && count++)
    return () => count
  }

  /** Hands on each event and op from now on, with the server's tick. */
  listen(listener) {
    this.#listeners.push(listener)
  }

  #connect(adapter) {
    if (this.runtimePort === null) return adapter.destroy()
    const runtime = (this.#toRuntime = net.connect(this.runtimePort, '127.0.0.1'))
    const link = { isCut: false }
    this.#relay(adapter, runtime, link)
    this.#relay(runtime, adapter, link)
  }

  #relay(from, to, link) {
    this.#sockets.add(from.setNoDelay().on('error', () => {}))
    from.on('close', () => this.#sockets.delete(from) && to.end())
    const lines = readline.createInterface(from).on('error', () => {})
    lines.on('line', (line) => {
      if (link.isCut || !line.endsWith('}')) return
      const frame = JSON.parse(line)
      frame.events?.push(...this.#forged.splice(0))
      if (frame.ops && this.hidesAcks) frame.ack = 0
      frame.ops?.push(...this.#ordered.splice(0))
      for (const it of frame.events ?? frame.ops ?? []) this.#listeners.forEach((listener) => listener(it, frame.tick))
      const trap = this.#trap
      const caught = trap && (frame.events ?? frame.ops ?? []).find(trap.matches)
      if (!caught || trap.passes) to.write(`${JSON.stringify(frame)}\n`)
      if (!caught) return
      ;[this.#trap, link.isCut] = [null, trap.cuts]
      trap.sprung(caught)
    })
  }
}

// Tests wait for outcomes, and never for a length of time that a busy machine might exceed.

import { setTimeout as sleep } from 'node:timers/promises'

const PATIENCE_MS = 60_000

/** The first truthy value of `probe`. `what` is for the failure; it may be a function. */
export async function until(what, probe, patience = PATIENCE_MS) {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(25)) {
    const value = await probe()
    if (value) return value
  }
  throw new Error(`waited in vain for ${typeof what === 'function' ? what() : what}`)
}

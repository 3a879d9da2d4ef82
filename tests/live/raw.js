// A client that speaks the protocol and has no game behind it.

import protocol from 'minecraft-protocol'

import { plain } from './player.js'

export function rawClient(port, username) {
  const client = protocol.createClient({ host: '127.0.0.1', port, username, auth: 'offline', version: '1.21.11', hideErrors: true })
  client.on('error', () => {})
  client.on('disconnect', ({ reason }) => (client.kicked = plain(reason)))
  return client
}

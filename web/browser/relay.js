// A TCP relay on loopback that delays each direction, and counts the bytes.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * @typedef {import('node:net').Socket} Socket
 * @typedef {{port: number, bytes: number, close: () => void}} Relay
 */

/** @type {(server: import('node:net').Server) => Promise<number>} Listens on a free port, and returns it. */
export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return /** @type {import('node:net').AddressInfo} */ (server.address()).port;
}

/** @type {(port: number, delay: number) => Promise<Relay>} The delay is in milliseconds. */
export async function startRelay(port, delay) {
  /** @type {(from: Socket, to: Socket, earliest: number) => void} */
  function forward(from, to, earliest) {
    let queue = Promise.resolve();
    /** @type {(action: () => void) => void} */
    const later = (action) => {
      const due = Math.max(performance.now(), earliest) + delay;
      queue = queue.then(() => new Promise((resolve) => setTimeout(resolve, due - performance.now()))).then(action);
    };
    from.on('data', (bytes) => {
      relay.bytes += bytes.length;
      later(() => to.write(bytes));
    });
    from.on('close', () => later(() => to.end()));
    from.on('error', () => from.destroy());
  }

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    // A real socket can send only after the round trip of TCP's own handshake.
    forward(near, far, performance.now() + 2 * delay);
    forward(far, near, 0);
  });
  const relay = { port: await listen(server), bytes: 0, close: () => void server.close() };
  return relay;
}

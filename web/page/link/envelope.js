// The bodies of requests and replies after the handshake. `web/src/link/envelope.rs` describes them.

import { readAll } from './streams.js';

/** @typedef {import('./noise.js').Cipher} Cipher */

const NOISE_MESSAGE = 65535;
const REQUEST_STEP = 512;
const SPACE = 0x20;
const DECODER = new TextDecoder();

/**
 * @param {Cipher} cipher
 * @param {Uint8Array} connection its id
 * @param {number} number
 * @param {object} request
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function sealRequest(cipher, connection, number, request) {
  const json = new TextEncoder().encode(JSON.stringify(request));
  const padded = new Uint8Array(Math.ceil(json.length / REQUEST_STEP) * REQUEST_STEP).fill(SPACE);
  padded.set(json);
  const sealed = cipher.encrypt(number, padded);
  const body = new Uint8Array(connection.length + 4 + sealed.length);
  body.set(connection);
  new DataView(body.buffer).setUint32(connection.length, number);
  body.set(sealed, connection.length + 4);
  return body;
}

/**
 * Throws if the reply was altered or cut short.
 * @param {Cipher} cipher
 * @param {ArrayBuffer} body
 * @returns {Promise<{number: number, parts: any[]}>}
 */
export async function openReply(cipher, body) {
  const number = new DataView(body).getUint32(0);
  const plaintext = new Uint8Array(body.byteLength);
  let length = 0;
  for (let at = 4, index = 0; at < body.byteLength; at += NOISE_MESSAGE, index++) {
    const sealed = new Uint8Array(body, at, Math.min(NOISE_MESSAGE, body.byteLength - at));
    const piece = cipher.decrypt(number * 2 ** 16 + index, sealed);
    plaintext.set(piece, length);
    length += piece.length;
  }
  const fields = new DataView(plaintext.buffer, 0, length);
  const parts = [];
  for (let left = fields.getUint32(0), at = 4; left > 0; left--) {
    const isDeflated = fields.getUint8(at) === 1;
    const end = at + 5 + fields.getUint32(at + 1);
    if (end > length) throw new Error('the reply was cut short');
    parts.push({ isDeflated, bytes: plaintext.subarray(at + 5, end) });
    at = end;
  }
  return { number, parts: await Promise.all(parts.map(parse)) };
}

/** @type {(part: {isDeflated: boolean, bytes: Uint8Array<ArrayBuffer>}) => Promise<any>} */
async function parse({ isDeflated, bytes }) {
  return JSON.parse(DECODER.decode(isDeflated ? await inflate(bytes) : bytes));
}

/** @type {(bytes: Uint8Array<ArrayBuffer>) => Promise<Uint8Array>} */
async function inflate(bytes) {
  const { readable, writable } = new DecompressionStream('deflate');
  const writer = writable.getWriter();
  const [inflated] = await Promise.all([readAll(readable), writer.write(bytes), writer.close()]);
  return inflated;
}

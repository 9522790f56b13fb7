// ChaCha20-Poly1305 (RFC 8439).

export const TAG = 16;
const BLOCK = 64;
const SIGMA = new TextEncoder().encode('expand 32-byte k');
const P = 2n ** 130n - 5n;
const CLAMP = 0x0ffffffc0ffffffc0ffffffc0fffffffn;

/** @type {(bytes: Uint8Array) => DataView} */
const view = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word << bits) | (word >>> (32 - bits));

/** @type {(x: Int32Array, a: number, b: number, c: number, d: number) => void} */
function quarterRound(x, a, b, c, d) {
  x[a] += x[b];
  x[d] = rotate(x[d] ^ x[a], 16);
  x[c] += x[d];
  x[b] = rotate(x[b] ^ x[c], 12);
  x[a] += x[b];
  x[d] = rotate(x[d] ^ x[a], 8);
  x[c] += x[d];
  x[b] = rotate(x[b] ^ x[c], 7);
}

/**
 * XORs the data with the key stream, from the block numbered `counter`.
 * @type {(key: Uint8Array, counter: number, nonce: Uint8Array, data: Uint8Array) => Uint8Array}
 */
function chacha20(key, counter, nonce, data) {
  const seed = new Uint8Array(BLOCK);
  seed.set(SIGMA);
  seed.set(key, 16);
  seed.set(nonce, 52);
  const [state, x, words] = [new Int32Array(16), new Int32Array(16), view(seed)];
  for (let i = 0; i < 16; i++) state[i] = words.getInt32(4 * i, true);
  state[12] = counter;
  const output = new Uint8Array(Math.ceil(data.length / BLOCK) * BLOCK);
  output.set(data);
  const blocks = view(output);
  for (let start = 0; start < output.length; start += BLOCK, state[12]++) {
    x.set(state);
    for (let round = 0; round < 10; round++) {
      for (let i = 0; i < 4; i++) quarterRound(x, i, 4 + i, 8 + i, 12 + i);
      for (let i = 0; i < 4; i++) quarterRound(x, i, 4 + ((i + 1) & 3), 8 + ((i + 2) & 3), 12 + ((i + 3) & 3));
    }
    for (let i = 0, at = start; i < 16; i++, at += 4) {
      blocks.setInt32(at, blocks.getInt32(at, true) ^ (x[i] + state[i]), true);
    }
  }
  return output.subarray(0, data.length);
}

/** @type {(bytes: DataView, at: number) => bigint} */
const read128 = (bytes, at) => bytes.getBigUint64(at, true) | (bytes.getBigUint64(at + 8, true) << 64n);

/**
 * Poly1305, for a message of whole 16-byte blocks. The AEAD makes no other kind.
 * @type {(key: Uint8Array, message: Uint8Array) => Uint8Array}
 */
export function poly1305(key, message) {
  const r = read128(view(key), 0) & CLAMP;
  const blocks = view(message);
  let sum = 0n;
  for (let at = 0; at < message.length; at += 16) {
    sum = ((sum + read128(blocks, at) + (1n << 128n)) * r) % P;
  }
  sum += read128(view(key), 16);
  const output = new Uint8Array(TAG);
  view(output).setBigUint64(0, sum, true);
  view(output).setBigUint64(8, sum >> 64n, true);
  return output;
}

/** @type {(key: Uint8Array, nonce: Uint8Array, associated: Uint8Array, ciphertext: Uint8Array) => Uint8Array} */
function tag(key, nonce, associated, ciphertext) {
  const [first, second] = [associated, ciphertext].map((bytes) => Math.ceil(bytes.length / 16) * 16);
  const message = new Uint8Array(first + second + 16);
  message.set(associated);
  message.set(ciphertext, first);
  view(message).setBigUint64(first + second, BigInt(associated.length), true);
  view(message).setBigUint64(first + second + 8, BigInt(ciphertext.length), true);
  return poly1305(chacha20(key, 0, nonce, new Uint8Array(32)), message);
}

/**
 * Returns the ciphertext, followed by its tag.
 * @type {(key: Uint8Array, nonce: Uint8Array, associated: Uint8Array, plaintext: Uint8Array) => Uint8Array}
 */
export function encrypt(key, nonce, associated, plaintext) {
  const ciphertext = chacha20(key, 1, nonce, plaintext);
  const sealed = new Uint8Array(ciphertext.length + TAG);
  sealed.set(ciphertext);
  sealed.set(tag(key, nonce, associated, ciphertext), ciphertext.length);
  return sealed;
}

/**
 * Returns the plaintext, and throws if the tag is wrong.
 * @type {(key: Uint8Array, nonce: Uint8Array, associated: Uint8Array, sealed: Uint8Array) => Uint8Array}
 */
export function decrypt(key, nonce, associated, sealed) {
  if (sealed.length < TAG) throw new Error('the message has no tag');
  const ciphertext = sealed.subarray(0, sealed.length - TAG);
  const expected = tag(key, nonce, associated, ciphertext);
  const difference = expected.reduce((bits, byte, at) => bits | (byte ^ sealed[ciphertext.length + at]), 0);
  if (difference !== 0) throw new Error('the message was altered');
  return chacha20(key, 1, nonce, ciphertext);
}

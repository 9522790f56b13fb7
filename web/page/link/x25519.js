// X25519 (RFC 7748). BigInt does not take constant time, so a key must serve only one connection.

const P = 2n ** 255n - 19n;
const A24 = 121665n;
const BELOW_BIT_255 = 2n ** 255n - 1n;

/** The u-coordinate of the base point. */
export const BASE = Uint8Array.from({ length: 32 }, (_, at) => (at === 0 ? 9 : 0));

/** @type {(bytes: Uint8Array) => bigint} */
const decode = (bytes) => bytes.reduceRight((number, byte) => (number << 8n) | BigInt(byte), 0n);

/** @type {(number: bigint) => bigint} Raises a number to the power of P − 2. */
function invert(number) {
  let result = 1n;
  for (let exponent = P - 2n; exponent > 0n; exponent >>= 1n) {
    if (exponent & 1n) result = (result * number) % P;
    number = (number * number) % P;
  }
  return result;
}

/**
 * Multiplies a point by a scalar, on the Montgomery ladder.
 * @param {Uint8Array} scalar 32 bytes
 * @param {Uint8Array} point 32 bytes
 * @returns {Uint8Array}
 * @throws if the point has a small order, since the result would then be no secret
 */
export function x25519(scalar, point) {
  const k = (decode(scalar) & BELOW_BIT_255 & ~7n) | (1n << 254n);
  const u = decode(point) & BELOW_BIT_255;
  // The two points always differ by u. Their coordinates may be negative until the end.
  const x = [1n, u];
  const z = [0n, 1n];
  for (let t = 254n; t >= 0n; t--) {
    const doubled = Number((k >> t) & 1n);
    const added = 1 - doubled;
    const a = x[doubled] + z[doubled];
    const b = x[doubled] - z[doubled];
    const aa = (a * a) % P;
    const bb = (b * b) % P;
    const da = ((x[added] - z[added]) * a) % P;
    const cb = ((x[added] + z[added]) * b) % P;
    x[added] = (da + cb) ** 2n % P;
    z[added] = (u * (da - cb) ** 2n) % P;
    x[doubled] = (aa * bb) % P;
    z[doubled] = ((aa - bb) * (aa + A24 * (aa - bb))) % P;
  }
  const result = (((x[0] * invert(z[0])) % P) + P) % P;
  if (result === 0n) throw new Error('the point has a small order');
  return Uint8Array.from({ length: 32 }, (_, at) => Number((result >> BigInt(8 * at)) & 255n));
}

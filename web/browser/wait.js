import { setTimeout as sleep } from 'node:timers/promises';

/** The longest wait for anything, in milliseconds. It catches a hang, and times nothing. */
export const PATIENCE = 120_000;

/**
 * Asks again and again, until there is an answer.
 * @template T
 * @param {string} what
 * @param {() => Promise<T | undefined | null | false> | T | undefined | null | false} ask
 * @param {number} [pause] between two questions, in milliseconds
 * @returns {Promise<T>}
 */
export async function until(what, ask, pause = 100) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(pause)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${what}`);
}

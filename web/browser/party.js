// What the browser tests share: computers and phones that are cleared away after each test.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { launch, newDevice, openTab } from './chromium.js';
import { BINARY, Computer } from './computer.js';
import { until } from './wait.js';

/** @typedef {import('./guest.js').Guest} Guest */

export class Party {
  /** @type {Promise<import('playwright-core').Browser> | undefined} */
  #browser;
  /** @type {Computer[]} */
  #computers = [];
  /** @type {Guest[]} */
  #guests = [];

  /** @param {import('node:test').TestContext} test */
  constructor(test) {
    test.after(async () => {
      await (await this.#browser)?.close();
      await Promise.all(this.#computers.map((computer) => computer.close()));
      assert.deepEqual(this.#guests.flatMap((guest) => guest.errors), []);
    });
  }

  /** @type {(args: (string | number)[], env?: Record<string, string>) => Computer} */
  computer(args, env) {
    this.#computers.push(new Computer(0).start(args, env));
    return this.#computers.at(-1);
  }

  /** @type {(game: string, seats: number, phones: number, ...more: (string | number)[]) => Computer} Bots take the other seats. */
  lender(game, seats, phones, ...more) {
    const table = ['--game', game, '--seats', seats, '--phones', phones, '--bots', seats - phones];
    return this.computer(['host', ...table, '--hints', '--player', 'none', '--name', 'Laptop', ...more]);
  }

  /** @type {(link: string, profile?: import('./chromium.js').Profile) => ReturnType<typeof openTab>} Opens a link on a new device. */
  async scan(link, profile = {}) {
    const device = await newDevice(await (this.#browser ??= launch()), { files: process.env.WAXSEAL_PAGE, ...profile });
    return this.open(device, link, profile.language);
  }

  /** @type {typeof openTab} */
  async open(device, link, language) {
    this.#guests.push(await openTab(device, link, language));
    return this.#guests.at(-1);
  }

  /** @type {(lender: Computer, name: string, profile?: import('./chromium.js').Profile) => ReturnType<typeof openTab>} */
  async seat(lender, name, profile) {
    const phone = await this.scan((await lender.event('phones')).join, profile);
    await phone.arrive(name);
    await phone.find(phone.word('ready'));
    return phone;
  }
}

/** @type {(phones: Guest[]) => Promise<unknown>} */
export function getReady(phones) {
  return Promise.all(phones.map((phone) => phone.tap(phone.word('ready'))));
}

/**
 * Leaves the reveal for the next lobby, which another guest may have opened.
 * @type {(phone: Guest) => Promise<unknown>}
 */
export function playAgain(phone) {
  return until('the next lobby', async () => {
    const { link, controls } = await phone.look();
    const button = controls.find(({ label }) => [phone.word('play-again'), phone.word('join-next-game')].includes(label));
    if (button) await phone.touch(button);
    return link === 'open' && !button;
  });
}

/** @type {(phone: Guest) => Promise<void>} Plays until the reveal, and reads there that the game was fair. */
export async function playToTheEnd(phone) {
  phone.declinesBets = true;
  await phone.playUntil(({ controls }) => controls.some(({ label }) => label === phone.word('play-again')));
  await phone.sees(phone.word('verdict-fair-title'));
}

/** @type {(computer: Computer, games: number) => Promise<any>} Audits the record of its game with that number, from 1. */
export async function fairRecord(computer, games) {
  const records = () => [...new Set(computer.all('finished').map(({ record }) => record))];
  const record = await until('the record', () => records()[games - 1] ?? computer.checkAlive());
  const audit = JSON.parse(execFileSync(BINARY, ['verify', record, '--json']));
  assert.deepEqual([audit.verdict, audit.ended], ['fair', true]);
  return audit;
}

// Takes the samples of `scripts/bench phones`, and prints them as JSON: `node bench.js GAME:SEATS...`.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { bareServer } from './bare.js';
import { launch, newDevice, openTab } from './chromium.js';
import { Computer } from './computer.js';
import { listen, startRelay } from './relay.js';

/** The delay in each direction, in milliseconds. */
const DELAY = 20;
const CPU_SLOWDOWN = 4;
const LOADS = 5;
/** How long each game is played, and how long idle phones are watched. The latter spans a poll's renewal. */
const [PLAY_TIME, IDLE_TIME] = [90_000, 30_000];
const IDLE_PHONES = 7;
/** How long nothing else runs in the page after a tap. */
const REST = 400;
const BARE_TAPS = 41;

/** @typedef {{field?: number, taps: number[]}} Timings */

/** Runs in the page. It times the name field from the start of the navigation, and each answer from its tap. */
function watch() {
  /** @type {Timings} */
  const timings = { taps: [] };
  Object.assign(window, { timings });
  /** @type {(action: () => void) => void} */
  const afterPaint = (action) => void requestAnimationFrame(() => setTimeout(action));
  /** @type {{time: number, isSent?: boolean, isAnswered?: boolean} | undefined} */
  let tap;
  addEventListener('pointerup', (event) => (tap = { time: event.timeStamp }), { capture: true });

  const send = fetch;
  window.fetch = async (path, options) => {
    // An input's number is even, and ends at the 20th byte.
    const isInput = path === '/link' && options?.body instanceof Uint8Array && options.body[19] % 2 === 0;
    const own = isInput && tap && !tap.isSent ? Object.assign(tap, { isSent: true }) : undefined;
    const response = await send(path, options);
    if (own) own.isAnswered = true;
    return response;
  };
  new MutationObserver(() => {
    if (document.querySelector('input')?.checkVisibility()) afterPaint(() => (timings.field ??= performance.now()));
    if (tap?.isAnswered) {
      const { time } = tap;
      afterPaint(() => timings.taps.push(performance.now() - time));
      tap = undefined;
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

/**
 * Runs `measure` with a lender, and with its link through a relay.
 * @template T
 * @param {(string | number)[]} flags
 * @param {(lender: Computer, link: string, relay: import('./relay.js').Relay) => Promise<T>} measure
 * @returns {Promise<T>}
 */
async function withLender(flags, measure) {
  const lender = new Computer().start(['host', '--player', 'none', '--web-listen', '127.0.0.1:0', ...flags]);
  const link = new URL((await lender.event('phones')).join);
  const relay = await startRelay(Number(link.port), DELAY);
  link.port = String(relay.port);
  try {
    return await measure(lender, link.href, relay);
  } finally {
    for (const device of browser.contexts()) await device.close();
    relay.close();
    await lender.close();
  }
}

/** @type {(link: string) => ReturnType<typeof openTab>} A phone with a slow CPU, and nothing in its cache. */
async function slowPhone(link) {
  const device = await newDevice(browser, { size: 'tall', density: 2, moves: true });
  await device.addInitScript(watch);
  const guest = await openTab(device, 'about:blank');
  await (await device.newCDPSession(guest.page)).send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await guest.page.goto(link);
  return Object.assign(guest, { rest: REST });
}

/** @type {(guest: {page: import('playwright-core').Page}) => Promise<Timings>} */
const timingsOf = ({ page }) => page.evaluate(() => Reflect.get(window, 'timings'));

/** @returns {Promise<number[]>} the times of one byte there and back, through the same kind of relay */
async function roundTrips() {
  const echo = createServer({ noDelay: true }, (socket) => socket.pipe(socket));
  const relay = await startRelay(await listen(echo), DELAY);
  const socket = connect({ port: relay.port, host: '127.0.0.1', noDelay: true });
  const times = [];
  while (times.length < 21) {
    const start = performance.now();
    socket.write('.');
    await once(socket, 'data');
    times.push(performance.now() - start);
  }
  socket.end();
  relay.close();
  echo.close();
  return times;
}

/** @returns {Promise<number[]>} the times of taps on a page of one button, which show what the browser itself takes */
async function bareTaps() {
  const server = bareServer();
  const relay = await startRelay(await listen(server), DELAY);
  const guest = await slowPhone(`http://127.0.0.1:${relay.port}/`);
  for (let count = 0; count < BARE_TAPS; count++) {
    await guest.page.touchscreen.tap(100, 100);
    await sleep(REST);
  }
  const { taps } = await timingsOf(guest);
  await guest.page.context().close();
  relay.close();
  server.close();
  return taps;
}

/** @type {(game: string, seats: number) => Promise<{milliseconds: number, bytes: number}>} The first guest of a new lender. */
const load = (game, seats) =>
  withLender(['--game', game, '--seats', seats, '--phones', 1], async (_, link, relay) => {
    const guest = await slowPhone(link);
    await guest.page.waitForFunction(() => Reflect.get(window, 'timings').field);
    // The count includes the fonts, which the field does not wait for.
    await guest.page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())).then(() => null));
    return { milliseconds: Number((await timingsOf(guest)).field), bytes: relay.bytes };
  });

/**
 * One phone plays by the hints, among bots. A turn lasts until the table waits for other seats.
 * @type {(game: string, seats: number) => Promise<{game: string, taps: number[], turns: number[]}>}
 */
const play = (game, seats) =>
  withLender(['--game', game, '--seats', seats, '--bots', seats - 1, '--phones', 1, '--hints'], async (lender, link, relay) => {
    const guest = await slowPhone(link);
    await guest.arrive('Ann');
    await guest.tap(guest.word('ready'));
    await lender.event('started');
    /** @type {number[]} */
    const turns = [];
    let [seen, counted] = [0, relay.bytes];
    const counter = setInterval(() => {
      // A wait that was too short to be shown is no turn.
      if (lender.all('waiting').length === seen || relay.bytes === counted) return;
      turns.push(relay.bytes - counted);
      [seen, counted] = [lender.all('waiting').length, relay.bytes];
    }, 10);
    const end = Date.now() + PLAY_TIME;
    await guest.playUntil(() => Date.now() > end || lender.all('finished').length > 0).finally(() => clearInterval(counter));
    return { game, taps: (await timingsOf(guest)).taps, turns };
  });

/** @type {(game: string) => Promise<{cpu_share: number, bytes_a_phone: number}>} The memory includes the game's own. */
const idle = (game) =>
  withLender(['--game', game, '--seats', IDLE_PHONES, '--phones', IDLE_PHONES], async (lender, link) => {
    const empty = lender.usage();
    const guests = [];
    while (guests.length < IDLE_PHONES) {
      const guest = await openTab(await newDevice(browser, { moves: true }), link);
      await guest.arrive(`Guest ${guests.length}`);
      guests.push(guest);
    }
    for (const guest of guests) await guest.tap(guest.word('ready'));
    await lender.event('started');
    await sleep(IDLE_TIME / 3);
    const before = lender.usage();
    await sleep(IDLE_TIME);
    const after = lender.usage();
    return { cpu_share: (after.cpu - before.cpu) / IDLE_TIME, bytes_a_phone: (after.memory - empty.memory) / IDLE_PHONES };
  });

const tables = process.argv.slice(2).map((word) => ({ game: word.split(':')[0], seats: Number(word.split(':')[1]) }));
const largest = tables.reduce((most, table) => (table.seats >= most.seats ? table : most));
const browser = await launch();
try {
  const [loads, games] = [[], []];
  while (loads.length < LOADS) loads.push(await load(largest.game, largest.seats));
  for (const { game, seats } of tables) games.push(await play(game, seats));
  console.log(JSON.stringify({ round_trips: await roundTrips(), bare_taps: await bareTaps(), loads, games, idle: await idle(largest.game) }));
} finally {
  await browser.close();
}

// One lender and seven phones play game after game, and what the lender holds must level off. `scripts/soak` runs it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { BINARY } from './computer.js';
import { Party, fairRecord } from './party.js';
import { until } from './wait.js';

/**
 * @typedef {Awaited<ReturnType<Party['scan']>>} Phone
 * @typedef {import('./computer.js').Usage} Usage
 */

const NAMES = ['Ann', 'Bruno', 'Carla', 'Dainis', 'Elsa', 'Femi', 'Greta'];
const GAMES = Number(process.argv[2] ?? 30);
/** How many taps one guest makes in each game. Then, like the others, they let a bot play for them. */
const TAPS = 6;
/** Where that guest reloads the page, game by game. */
const RELOADS = ['lobby', 'game', 'reveal'];
/** How often a guest looks at their phone, in milliseconds. */
const GLANCE = 400;
/**
 * How far the peak of the last third of the games may lie above the peak of the middle third. Games differ in length,
 * and a browser keeps up to six sockets open for as long as it likes.
 * @type {Record<string, (peak: number) => number>}
 */
const LEEWAY = { memory: (peak) => peak / 40, threads: () => 0, files: () => 6 };

/** @type {{id: string, title: string, max_seats: number}[]} */
const catalogue = JSON.parse(execFileSync(BINARY, ['games', '--json']));
/** @type {(number: number) => (typeof catalogue)[0]} Each game has one rematch, and then the party goes on to the next. */
const gameAt = (number) => catalogue[Math.floor((number - 1) / 2) % catalogue.length];

/**
 * Runs in the page, and presses the first of those labels that is there, unless the page shows what `until` selects.
 * Aiming a finger would cost the seven browsers more than all else that they do.
 * @type {(wish: {labels: string[], until?: string}) => boolean} Returns whether it shows that.
 */
function press({ labels, until }) {
  const find = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)].find((node) => !node.closest('[hidden]'));
  if (until && find(until)) return true;
  labels.map((label) => find(`button[aria-label="${label}"]:not([aria-disabled=true])`)).find(Boolean)?.click();
  return false;
}

/** @type {(phone: Phone, selector: string, ...labels: string[]) => Promise<unknown>} */
function pressUntil(phone, selector, ...labels) {
  return until(`${selector} after “${labels.join('”, “')}”`, () => phone.page.evaluate(press, { labels, until: selector }), GLANCE);
}

/** @type {(phone: Phone, isOver: () => boolean) => Promise<void>} Lets a bot play, and waits in the chat, where no board is drawn. */
async function sitOut(phone, isOver) {
  const labels = ['ready', 'play-for-me', 'menu'].map((id) => phone.word(id));
  await until('the end of the game', async () => {
    const isIdle = await phone.page.evaluate(press, { labels, until: '#bar:not(.urgent)' });
    if (isIdle) await phone.page.evaluate(press, { labels: [phone.word('chat')], until: '.chatting' });
    return isOver();
  }, GLANCE);
}

/** @type {(phone: Phone, isOver: () => boolean) => Promise<void>} Plays by the hints, with a finger, unless it has no seat. */
async function play(phone, isOver) {
  const enough = phone.taps.length + TAPS;
  await phone.playUntil(() => isOver() || phone.taps.length >= enough, async ({ urgent }) => void (urgent || (await sleep(GLANCE))));
}

/** @type {(phone: Phone) => Promise<void>} */
async function readVerdict(phone) {
  await pressUntil(phone, 'body:has(#question[hidden])', phone.word('close'));
  await until('the verdict', async () => {
    await phone.page.evaluate(() => document.querySelector('#moment:not([hidden]), #strip > :first-child[aria-selected=false]')?.click());
    return phone.page.evaluate((words) => document.body.textContent.includes(words), phone.word('verdict-fair-title'));
  }, GLANCE);
}

/** @type {(phone: Phone, ...labels: string[]) => Promise<unknown>} */
const goToTheLobby = (phone, ...labels) => pressUntil(phone, `body:not(:has([aria-label="${phone.word('another-game')}"], [aria-label="${phone.word('join-next-game')}"]))`, ...labels);

test(`a lender of seven phones levels off in ${GAMES} games`, async (t) => {
  const party = new Party(t);
  const lender = party.lender(gameAt(1).id, NAMES.length, NAMES.length);
  /** @type {Phone[]} */
  const phones = [];
  for (const name of NAMES) phones.push(Object.assign(await party.seat(lender, name, { density: 0.5, silent: true }), { declinesBets: true }));
  /** @type {Usage[]} */
  const samples = [];

  for (let number = 1; number <= GAMES; number++) {
    const [proposer, player] = [0, 1].map((at) => phones[(number + at) % phones.length]);
    const reloadAt = (/** @type {string} */ place) => RELOADS[number % RELOADS.length] === place && player.page.reload();
    if (number > 1) {
      const labels = gameAt(number) === gameAt(number - 1) ? [proposer.word('play-again')] : [gameAt(number).title, proposer.word('another-game')];
      await goToTheLobby(proposer, ...labels);
      await Promise.all(phones.map((phone) => goToTheLobby(phone, phone.word('join-next-game'), phone.word('play-again'))));
    }
    await reloadAt('lobby');
    const isOver = () => lender.checkAlive() ?? lender.all('finished').length >= number;
    await Promise.all(
      phones.map(async (phone) => {
        if (phone === player) await play(phone, isOver).then(() => reloadAt('game'));
        await sitOut(phone, isOver);
      }),
    );
    await reloadAt('reveal');
    await Promise.all(phones.map(readVerdict));
    const { game, players, steps } = await fairRecord(lender, number);
    assert.deepEqual([game, players.length], [gameAt(number).id, Math.min(NAMES.length, gameAt(number).max_seats)]);

    samples.push(lender.usage());
    const { memory, threads, files } = samples[number - 1];
    console.log(`${number}. ${game}, ${steps} steps: ${(memory / 1e6).toFixed(1)} MB, ${threads} threads, ${files} open files, after ${Math.round(performance.now() / 1000)} s`);
  }

  const third = Math.ceil(GAMES / 3);
  for (const [name, leeway] of Object.entries(LEEWAY)) {
    const [middle, last] = [samples.slice(-2 * third, -third), samples.slice(-third)].map((part) => Math.max(...part.map((usage) => usage[name])));
    assert.ok(last <= middle + leeway(middle), `the peak of its ${name} rose from ${middle} to ${last}`);
  }
});

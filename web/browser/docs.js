// Makes the pictures of phones and the TV in `docs/images`. `scripts/phones --docs` runs it.

import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PAGE_FILES, launch, newDevice, openTab } from './chromium.js';
import { Computer, ROOT } from './computer.js';

/** @typedef {import('./eyes.js').Sight} Sight */

const WORK = join(ROOT, 'target/phones/docs');
const IMAGES = join(ROOT, 'docs/images');
/** @type {(sight: Sight, place: string) => number} */
const choices = ({ controls }, place) => controls.filter((control) => control.place === place).length;

/** Each game is played until it is past that round and shows that. */
const SCENES = [
  { game: 'cloister', seats: 5, round: 2, hasTv: true, shows: (/** @type {Sight} */ sight) => choices(sight, 'board') > 4 },
  { game: 'judgement', seats: 3, round: 2, shows: (/** @type {Sight} */ sight) => choices(sight, 'main') > 1 },
  { game: 'manor', seats: 4, round: 2, shows: (/** @type {Sight} */ sight) => choices(sight, 'board') > 12 },
];

/** @type {(browser: import('playwright-core').Browser, scene: (typeof SCENES)[0]) => Promise<string>} Returns the phone's picture. */
async function photograph(browser, { game, seats, round, hasTv, shows }) {
  const table = ['--game', game, '--seats', seats, '--bots', seats - 1, '--skill', 'easy', '--phones', 1, '--table', 'Friday night'];
  const lender = new Computer(0).start(['host', ...table, '--hints', '--player', 'none', '--name', 'Laptop']);
  try {
    const links = await lender.event('phones');
    const phone = await openTab(await newDevice(browser, { size: 'tall', density: 2, files: PAGE_FILES }), links.join);
    await phone.arrive('Ann');
    await phone.tap(phone.word('ready'));
    await phone.tap(phone.word('tip-stop'));
    const hasBegun = async () => Number((await phone.page.locator('#round').innerText()).match(/\d+/)) >= round;
    const hasEnded = () => lender.all('finished').length > 0;
    const isFresh = (/** @type {Sight} */ sight) => sight.urgent && !sight.hint && !sight.cover;
    for (;;) {
      await phone.playUntil((sight) => hasEnded() || (isFresh(sight) && shows(sight)));
      if (hasEnded()) throw new Error(`${game} ended before its scene: run it again`);
      if (await hasBegun()) break;
      await phone.playUntil((sight) => hasEnded() || sight.hint);
    }
    const tv = hasTv && (await openTab(await newDevice(browser, { size: 'tv', files: PAGE_FILES }), links.tv));
    if (tv) await tv.sees('Ann');
    await sleep(6000);
    if (tv) await tv.page.screenshot({ path: join(WORK, 'tv.png') });
    await phone.page.screenshot({ path: join(WORK, `${game}.png`) });
    return join(WORK, `${game}.png`);
  } finally {
    for (const device of browser.contexts()) await device.close();
    await lender.close();
  }
}

mkdirSync(WORK, { recursive: true });
const browser = await launch();
const phones = [];
try {
  for (const scene of SCENES) phones.push(await photograph(browser, scene));
} finally {
  await browser.close();
}

/** Each picture is 780 by 1688, and is laid in a dark case with round corners. */
const inCase = (/** @type {string} */ picture) => [
  ...['(', '-size', '900x1808', 'xc:none', '-fill', '#0a090e', '-stroke', '#5a5070', '-strokewidth', '4'],
  ...['-draw', 'roundrectangle 34,24 866,1784 56,56', picture, '-geometry', '+60+60', '-composite', ')'],
];
execFileSync('convert', [...phones.flatMap(inCase), '+append', '-resize', '1350x', '-depth', '8', '-strip', join(IMAGES, 'phones.png')]);
execFileSync('convert', [join(WORK, 'tv.png'), '-resize', '1280x', '-strip', join(IMAGES, 'tv.png')]);

// Plays a game on a phone, and photographs each new kind of screen at each size. `scripts/phones` runs it.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { PAGE_FILES, SIZES, launch, newDevice, openTab } from './chromium.js';
import { BINARY, Computer, ROOT } from './computer.js';

const USAGE = `usage: scripts/phones GAME [options]
       scripts/phones --docs          remakes docs/images/phones.png and tv.png

Plays GAME on a phone by following its hints, at a table with the most seats and the longest names. It saves a picture of
each new kind of screen at each size, joins them into contact sheets, and lists faults of layout.
  --language TAG   default: en
  --sizes LIST     of ${Object.keys(SIZES).join(', ')}, with commas; default: small,side,tv
  --screens N      stop after so many kinds of screen in play; default: 12
  --to-end         then play on, and photograph the reveal
  --tips           keep the tips after the first
  --seats N        default: the most that the game allows
  --option K=V     an option of the game; may be repeated
  --density N      device pixels to a CSS pixel; default: 1
  --files DIR      the page's files; default: web/page, so that an edit to them needs no build
  --out DIR        default: target/phones/GAME-LANGUAGE
It needs Chromium and ImageMagick. Set WAXSEAL to a binary to skip the build.`;

const LONG_NAMES = [
  'Wilhelmina Wolfenbüttler',
  'Александра Вишневецкая-Ж',
  'Žanis Ķēniņš-Šķēršļiņš I',
  'Maximiliano da Conceição',
  'Всеволод Мирошниченко-Щи',
  'Gwendolyn Marchmont-Webb',
  'Mindaugas Žemaitkiemiško',
];
/** How many pictures of each size go across and down a contact sheet. */
const TILES = { small: '5x2', tall: '5x1', side: '2x3', tablet: '2x2', tv: '2x2' };

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    language: { type: 'string', default: 'en' },
    sizes: { type: 'string', default: 'small,side,tv' },
    screens: { type: 'string', default: '12' },
    'to-end': { type: 'boolean' },
    tips: { type: 'boolean' },
    seats: { type: 'string' },
    option: { type: 'string', multiple: true, default: [] },
    density: { type: 'string', default: '1' },
    files: { type: 'string', default: PAGE_FILES },
    out: { type: 'string' },
    help: { type: 'boolean' },
  },
});
const { language, files } = options;
const sizes = options.sizes.split(',');
const game = JSON.parse(execFileSync(BINARY, ['games', '--json'])).find(({ id }) => id === positionals[0]);
if (!game || options.help || !sizes.every((size) => size in SIZES)) {
  console.error(USAGE);
  process.exit(2);
}
const names = LONG_NAMES.slice(0, Number(options.seats ?? game.max_seats));
const out = options.out ?? join(ROOT, `target/phones/${game.id}-${language}`);
const phoneSizes = sizes.filter((size) => size !== 'tv');
const home = phoneSizes[0] ?? 'small';
const pictures = (/** @type {RegExp} */ pattern) => readdirSync(out).filter((file) => pattern.test(file)).map((file) => join(out, file));

/** @type {Map<string, string[]>} Each fault, with the pictures that show it. */
const faults = new Map();
let count = 0;

/** @typedef {Awaited<ReturnType<typeof openTab>>} Screen */

/** @type {(screen: Screen, size: string, title: string) => Promise<void>} */
async function snap(screen, size, title) {
  const name = `${size}-${String(count).padStart(2, '0')}-${title}`;
  await screen.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  // The board's art is sharpened a moment after the camera stops.
  await sleep(600);
  await screen.page.screenshot({ path: join(out, `${name}.png`) });
  for (const fault of await screen.inspect()) faults.set(fault, [...(faults.get(fault) ?? []), name]);
}

/** @type {(phone: Screen, tv: Screen | undefined, title: string) => Promise<void>} */
async function snapAll(phone, tv, title) {
  count += 1;
  for (const size of phoneSizes) {
    await phone.page.setViewportSize(SIZES[size]);
    await snap(phone, size, title);
  }
  await phone.page.setViewportSize(SIZES[home]);
  if (tv) await snap(tv, 'tv', title);
}

/** @type {(phone: Screen, title: string) => Promise<void>} Photographs each tab that is not in front, and comes back. */
async function snapTabs(phone, title) {
  const tabs = (await phone.look()).controls.filter((control) => control.place === 'strip');
  for (const [at, tab] of tabs.entries()) {
    if (tab.selected) continue;
    await phone.tap(tab.label);
    await snapAll(phone, undefined, `${title}-tab${at}`);
  }
  for (const tab of tabs.filter((tab) => tab.selected)) await phone.tap(tab.label);
}

/** @type {(sight: import('./eyes.js').Sight) => string} Screens of one kind offer the same sort of choice, in the same places. */
function kindOf({ urgent, cover, controls }) {
  const places = new Set(controls.filter((control) => control.place !== 'strip' && (control.lit || control.selected)).map((control) => control.place));
  const onSheet = controls.filter((control) => control.place === 'sheet').length;
  const buttons = controls.filter((control) => control.place === 'dock' && (control.main || control.lit)).map(({ label }) => label);
  return JSON.stringify(cover === 'moment' || [urgent, cover, [...places].sort(), buttons.at(-1)?.slice(0, 8), onSheet]);
}

/** @type {(phone: Screen, tv: Screen | undefined, host: Computer) => Promise<void>} */
async function play(phone, tv, host) {
  const kinds = new Set();
  const hasEnded = () => host.all('finished').length > 0;
  await phone.playUntil(
    () => hasEnded() || kinds.size >= Number(options.screens),
    async (sight) => {
      if (kinds.has(kindOf(sight))) return;
      // Bots pass through many states at once, so only one that lasts is taken.
      await sleep(400);
      if (kindOf(await phone.look()) !== kindOf(sight)) return;
      kinds.add(kindOf(sight));
      await snapAll(phone, tv, sight.cover || (sight.urgent ? 'turn' : 'waiting'));
      const stop = sight.controls.find(({ label }) => label === phone.word('tip-stop'));
      if (stop && !options.tips) await phone.touch(stop);
    },
  );
  if (!hasEnded()) {
    await phone.playUntil((sight) => hasEnded() || (sight.urgent && sight.cover !== 'question'));
    await snapTabs(phone, 'play');
  }
  if (!options['to-end'] && !hasEnded()) return;
  await phone.playUntil(hasEnded);
  await phone.find(phone.word('play-again'));
  await sleep(3000);
  await snapAll(phone, tv, 'reveal');
  await snapTabs(phone, 'reveal');
}

mkdirSync(out, { recursive: true });
for (const file of pictures(/^(sheet|small|tall|side|tablet|tv)-.*\.png$/)) rmSync(file);
const [host, ...others] = names.map(() => new Computer(0));
const browser = await launch();
/** @type {Screen[]} */
const screens = [];
try {
  const rules = options.option.flatMap((option) => ['--option', option]);
  host.start(['host', '--game', game.id, '--seats', names.length, '--hints', '--player', 'none', '--phones', 1, '--table', names[0], '--name', 'Laptop', ...rules]);
  const [{ address }, links] = await Promise.all([host.event('listening'), host.event('phones')]);
  const profile = { language, files, density: Number(options.density) };
  const phone = await openTab(await newDevice(browser, { ...profile, size: home }), links.join, language);
  const tv = sizes.includes('tv') ? await openTab(await newDevice(browser, { ...profile, size: 'tv', density: 1 }), links.tv, language) : undefined;
  screens.push(phone, ...(tv ? [tv] : []));
  for (const [at, other] of others.entries()) other.start(['join', '--address', address, '--player', 'bot', '--name', names[at + 1]]);
  await phone.page.locator('input').waitFor();
  await snapAll(phone, tv, 'name');
  await phone.arrive(names[0]);
  await phone.find(phone.word('ready'));
  await snapAll(phone, tv, 'lobby');
  await phone.tap(phone.word('ready'));
  await host.event('started');
  await play(phone, tv, host);
} catch (error) {
  process.exitCode = 1;
  console.error(error);
  if (screens[0]) await snapAll(screens[0], screens[1], 'stuck');
} finally {
  await browser.close();
  await Promise.all([host, ...others].map((computer) => computer.close()));
}

for (const size of sizes) {
  const shots = pictures(new RegExp(`^${size}-`));
  const geometry = size === 'tv' ? '960x540+6+6' : `${SIZES[size].width}x${SIZES[size].height}+6+6`;
  const style = ['-font', join(ROOT, 'gui/fonts/SourceSans3-Regular.ttf'), '-background', '#555', '-fill', 'white', '-depth', '8', '-quality', '11', '-geometry', geometry, '-tile', TILES[size]];
  if (shots.length > 0) execFileSync('montage', ['-label', '%t', ...shots, ...style, join(out, `sheet-${size}-%d.png`)]);
}
const report = [...faults].map(([fault, shots]) => `${fault}: ${shots.slice(0, 3).join(', ')}`).sort();
report.push(...screens.flatMap((screen) => screen.errors));
writeFileSync(join(out, 'faults.txt'), report.join('\n'));
console.log([...report, `${report.length} faults in ${count} screens`, ...pictures(/^sheet-/)].join('\n'));

// The verifier, opened as a file, against `waxseal verify`.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launch, newDevice } from './chromium.js';
import { BINARY, ROOT } from './computer.js';

/** @typedef {import('playwright-core').Page} Page */

const folder = mkdtempSync(join(tmpdir(), 'waxseal-'));
const VERIFIER = process.env.WAXSEAL_VERIFIER ?? join(folder, 'verifier.html');
const FAIR = join(ROOT, 'protocol/records/format-2-cloister.waxseal');

/** @type {import('playwright-core').Browser} */
let browser;

before(async () => {
  if (!process.env.WAXSEAL_VERIFIER) execFileSync(join(ROOT, 'packaging/verifier'), [VERIFIER], { stdio: 'inherit' });
  browser = await launch();
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** @type {(...args: string[]) => string} What the command prints, whatever its exit code. */
const waxseal = (...args) => spawnSync(BINARY, [...args, '--data-dir', folder], { encoding: 'utf8', maxBuffer: 1 << 26 }).stdout;

/** @type {(name: string, bytes: string | Uint8Array) => string} */
function write(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/**
 * Opens the verifier with no network. The test fails if the page has an error, or asks for anything outside itself.
 * @type {(t: import('node:test').TestContext, profile?: import('./chromium.js').Profile, file?: string) => Promise<Page>}
 */
async function open(t, profile = { size: 'tv' }, file = VERIFIER) {
  const device = await newDevice(browser, profile);
  await device.setOffline(true);
  const [page, address, faults] = [await device.newPage(), pathToFileURL(file).href, []];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  device.on('request', (request) => request.url() === address || /^(blob|data):/.test(request.url()) || faults.push(request.url()));
  t.after(async () => {
    await device.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  return page;
}

/** @type {(page: Page, count: number) => Promise<string[]>} Waits until that many files are done, and returns their verdicts. */
async function verdicts(page, count) {
  await page.locator('#files button:not(.checking)').nth(count - 1).waitFor();
  return page.locator('#files b').allTextContents();
}

/** @type {(page: Page, index: number) => Promise<string>} Shows that file's result, and returns its text. */
function result(page, index) {
  return page.evaluate((index) => {
    document.querySelectorAll('#files button')[index].click();
    return document.getElementById('result').textContent;
  }, index);
}

/** @type {(page: Page, paths: string[]) => Promise<Set<string>>} Compares the page with the command, and returns the verdicts. */
async function compare(page, paths) {
  const entries = JSON.parse(waxseal('verify', '--json', ...paths));
  await page.setInputFiles('#input', entries.map(({ file }) => file));
  for (const [index, entry] of entries.entries()) {
    assert.equal((await verdicts(page, index + 1))[index], entry.verdict ?? 'unread', entry.file);
    const text = await result(page, index);
    const parts = entry.problem
      ? [entry.problem.replace(`${entry.file}: `, '')]
      : [entry.long_phrase, ...entry.players.map(({ name, fingerprint }) => name + fingerprint), ...entry.faults.map((fault) => fault.text)];
    for (const part of parts) assert.ok(text.includes(part), `${entry.file} lacks ${part}`);
  }
  return new Set(entries.map(({ verdict }) => verdict));
}

test('it is under 5 MB, and holds its licences', async (t) => {
  assert.ok(statSync(VERIFIER).size < 5e6);
  const page = await open(t);
  await page.getByText('Licences').first().click();
  const notices = await page.locator('pre').innerText();
  for (const part of ['SIL OPEN FONT LICENSE', 'curve25519-dalek', 'Apache License']) assert.ok(notices.includes(part), part);
});

test('every stored record has the verdict of the command', async (t) => {
  const found = await compare(await open(t), [join(ROOT, 'protocol/records'), join(ROOT, 'tests/corpus')]);
  for (const verdict of ['fair', 'cheated', 'incomplete']) assert.ok(found.has(verdict), verdict);
});

test('new games have the verdict and the story of the command, with and without a cheat', async (t) => {
  const games = JSON.parse(waxseal('games', '--json'));
  const paths = games.flatMap(({ id, cheats }) =>
    [[], ['--cheat', cheats[0]], ['--cheat', cheats.at(-1)]].map((cheat, index) => {
      const path = join(folder, `${id}-${index}.waxseal`);
      waxseal('demo', '--game', id, '--out', path, ...cheat);
      return path;
    }),
  );
  const page = await open(t);
  assert.deepEqual(await compare(page, paths), new Set(['fair', 'cheated']));

  for (const index of games.keys()) {
    await result(page, 3 * index + 1);
    const saved = join(folder, 'page.html');
    waxseal('verify', paths[3 * index + 1], '--html', saved);
    const story = await page.evaluate((html) => new DOMParser().parseFromString(html, 'text/html').querySelector('.story').innerHTML, readFileSync(saved, 'utf8'));
    assert.equal(await page.locator('.story').innerHTML(), story);
  }
});

test('a file that is no whole record gets the message of the command', async (t) => {
  const record = readFileSync(FAIR);
  const huge = write('huge', record);
  truncateSync(huge, 3 * 2 ** 30);
  const later = Buffer.concat([record.subarray(0, 8), Buffer.from([99, 0])]);
  const paths = [
    write('empty', ''),
    write('letter', 'Dear Ann'),
    huge,
    write('short', record.subarray(0, 20_000)),
    write('altered', record.with(record.length - 2000, record.at(-2000) ^ 1)),
    write('later', Buffer.concat([later, createHash('sha256').update(later).digest()])),
  ];
  const page = await open(t);
  assert.deepEqual(await compare(page, paths), new Set(['damaged', null]));
  for (const [index, message] of [/is empty/, /no Waxseal record/, /64 MiB/, /cut short/, /altered/, /update Waxseal/].entries()) {
    assert.match(await result(page, index), message);
  }
});

test('a file can be dropped, picked by keyboard, and picked again', async (t) => {
  const page = await open(t);
  const chooser = page.waitForEvent('filechooser');
  await page.locator('#choose').waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await (await chooser).setFiles(FAIR);
  await page.getByRole('heading', { name: 'The story' }).waitFor();

  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [write('dropped', 'x'), folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) await devtools.send('Input.dispatchDragEvent', { type, x: 20, y: 500, data });
  await page.getByText('The file is no Waxseal record.').waitFor();
  await page.setInputFiles('#input', FAIR);
  assert.deepEqual(await verdicts(page, 4), ['fair', 'damaged', 'not checked', 'fair']);
  assert.match(await result(page, 2), /If it is a folder/);
});

test('a phone takes a file by a tap, speaks its own language, and does not scroll sideways', async (t) => {
  const expected = { 'de-AT': ['fair', 'Runde 1'], lv: ['godīga', '1. kārta'], 'pt-BR': ['limpa', 'Rodada 1'], ru: ['честно', 'Раунд 1'], ja: ['fair', 'Round 1'] };
  for (const [language, [verdict, round]] of Object.entries(expected)) {
    const page = await open(t, { language });
    const chooser = page.waitForEvent('filechooser');
    await page.locator('#choose').tap();
    await (await chooser).setFiles(FAIR);
    assert.deepEqual(await verdicts(page, 1), [verdict]);
    assert.ok((await result(page, 0)).includes(round), language);
    assert.equal(await page.getByText('Choose a record').count(), language === 'ja' ? 1 : 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
});

test('names stay text', async (t) => {
  const [name, title] = ['<img src=x onerror=a()>', '</h1><iframe src=x>'];
  const path = join(folder, '<b>game\u202e.waxseal');
  waxseal('host', '--game', 'cloister', '--seats', '2', '--bots', '1', '--player', 'bot', '--name', name, '--table', title, '--out', path, '--no-mdns', '--listen', '127.0.0.1:0');
  const page = await open(t);
  await page.setInputFiles('#input', path);
  assert.deepEqual(await verdicts(page, 1), ['fair']);
  const text = await result(page, 0);
  assert.ok(text.includes(name) && text.includes(title));
  assert.equal(await page.locator('#files bdi').textContent(), '<b>game\ufffd.waxseal');
  assert.equal(await page.locator('#result :is(img, iframe)').count(), 0);
});

test('its policy stops every request, from the page and from a worker', async (t) => {
  const asked = [];
  const server = createServer((request, response) => response.end(String(asked.push(request.url)))).listen(0, '127.0.0.1');
  t.after(() => server.close());
  await once(server, 'listening');
  const page = await browser.newPage();
  t.after(() => page.close());
  /** @type {(address: string) => Promise<unknown>} */
  const ask = async (address) => {
    const script = `fetch('${address}worker', { mode: 'no-cors' }).finally(() => postMessage(0))`;
    const worker = new Worker(URL.createObjectURL(new Blob([script])));
    const image = Object.assign(new Image(), { src: `${address}image` });
    return Promise.allSettled([fetch(`${address}page`, { mode: 'no-cors' }), image.decode(), new Promise((resolve) => (worker.onmessage = resolve))]);
  };
  const address = `http://127.0.0.1:${server.address().port}/`;
  await page.goto(pathToFileURL(VERIFIER).href);
  await page.evaluate(ask, address);
  assert.deepEqual(asked, []);

  await page.goto(pathToFileURL(write('no-policy.html', '<!doctype html>')).href);
  await page.evaluate(ask, address);
  assert.deepEqual(asked.sort(), ['/image', '/page', '/worker']);
});

/** @type {(script: string) => string} A copy of the verifier that runs this script in place of auditing an empty file. */
function sabotaged(script) {
  const call = 'wasm_bindgen.verify(';
  const page = readFileSync(VERIFIER, 'utf8');
  assert.equal(page.split(call).length, 2);
  return write('sabotaged.html', page.replace(call, `((file, language) => { if (!file.length) ${script}; return ${call}file, language); })(`));
}

test('a trap is reported, and the next file is audited', async (t) => {
  // A module whose start function is `unreachable`.
  const trap = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11];
  assert.throws(() => new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(trap))), WebAssembly.RuntimeError);
  const page = await open(t, undefined, sabotaged(`new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(${trap})))`));
  await page.setInputFiles('#input', [write('empty', ''), FAIR]);
  assert.deepEqual(await verdicts(page, 2), ['not checked', 'fair']);
  assert.match(await result(page, 0), /stopped before it had a verdict/);
});

test('the page answers while an audit runs', async (t) => {
  const page = await open(t, undefined, sabotaged('{ console.log("spinning"); for (;;); }'));
  const spinning = page.waitForEvent('console', (message) => message.text() === 'spinning');
  await page.setInputFiles('#input', [FAIR, write('empty', '')]);
  await spinning;
  await page.locator('summary').click();
  await page.locator('pre').waitFor();
  assert.deepEqual(await verdicts(page, 1), ['fair', 'checking…']);
});

test('a browser with no WebAssembly says so', async (t) => {
  const page = await open(t);
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.reload();
  await page.getByRole('alert').getByText('needs WebAssembly').waitFor();
  assert.equal(await page.locator('#choose').isVisible(), false);
});

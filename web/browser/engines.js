// Firefox and WebKit, which Playwright cannot drive unless they are its own builds.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { SIZES, onPath } from './chromium.js';
import { Guest } from './guest.js';
import { PATIENCE, until } from './wait.js';

/** @typedef {{guest: Guest, version: string, close: () => Promise<unknown>}} Opened */

/** @type {(link: string) => Promise<Opened>} Opens the link in Firefox, at a small phone's size. */
export async function openInFirefox(link) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: onPath('firefox-esr', 'firefox'),
    timeout: PATIENCE,
    extraPrefsFirefox: { 'network.dns.disabled': true, 'ui.primaryPointerCapabilities': 1, 'dom.w3c_touch_events.enabled': 1 },
  });
  const page = await browser.newPage();
  await page.setViewport(SIZES.small);
  const guest = new Guest(
    {
      evaluate: (script, argument) => page.evaluate(script, argument),
      tap: (x, y) => page.mouse.click(x, y),
      type: (text) => page.keyboard.type(text),
      enter: () => page.keyboard.press('Enter'),
    },
    'en',
  );
  page.on('pageerror', (error) => guest.errors.push(String(error)));
  await page.goto(link);
  return { guest, version: await browser.version(), close: () => browser.close() };
}

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** @type {(link: string, display: import('./display.js').Display) => Promise<Opened>} Opens the link in WebKitGTK's own browser, by WebDriver. */
export async function openInWebKit(link, display) {
  const port = await freePort();
  const env = { ...process.env, ...display.env, NO_AT_BRIDGE: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const driver = spawn(onPath('WebKitWebDriver'), [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' });
  process.once('exit', () => driver.kill());
  let base = `http://127.0.0.1:${port}`;
  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  async function ask(path, body, method = body ? 'POST' : 'GET') {
    const { value } = await (await fetch(base + path, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until('WebKit’s driver', () => ask('/status').catch(() => false));
  const { sessionId, capabilities } = await ask('/session', { capabilities: {} });
  base += `/session/${sessionId}`;
  await ask('/window/rect', { width: 450, height: 720 });
  await ask('/url', { url: link });

  /** @type {(type: string, actions: object[]) => Promise<unknown>} */
  const act = (type, actions) => ask('/actions', { actions: [{ type, id: type, actions }] });
  const type = (/** @type {string} */ text) => act('key', [...text].flatMap((value) => [{ type: 'keyDown', value }, { type: 'keyUp', value }]));
  /** @type {import('./guest.js').Tab} */
  const tab = {
    evaluate: (script, argument) => ask('/execute/sync', { script: `return (${script})(...arguments)`, args: [argument ?? null] }),
    tap: (x, y) => act('pointer', [{ type: 'pointerMove', x, y }, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }]),
    type,
    enter: () => type('\uE007'),
  };
  return {
    guest: new Guest(tab, 'en'),
    version: `WebKitGTK ${capabilities.browserVersion}`,
    close: () => ask('', undefined, 'DELETE').finally(() => driver.kill()),
  };
}

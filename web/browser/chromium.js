// Chromium, with a profile for each kind of screen.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { ROOT } from './computer.js';
import { Guest } from './guest.js';
import { PATIENCE } from './wait.js';

/** Each screen's size in CSS pixels. */
export const SIZES = {
  small: { width: 360, height: 640 },
  tall: { width: 390, height: 844 },
  side: { width: 740, height: 360 },
  tablet: { width: 1180, height: 760 },
  laptop: { width: 1280, height: 640 },
  tv: { width: 1920, height: 1080 },
};

/** @type {(...names: string[]) => string} The first of those programs that is on PATH. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`install ${names[0]}`);
  return found;
}

/** @returns {Promise<import('playwright-core').Browser>} */
export function launch() {
  const quiet = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
  const args = ['--disable-gpu', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', ...quiet];
  return chromium.launch({ executablePath: onPath('chromium', 'chromium-browser', 'google-chrome'), args, timeout: PATIENCE });
}

/**
 * @typedef {object} Profile
 * @property {keyof typeof SIZES} [size]
 * @property {string} [language]
 * @property {number} [density] the device's pixels to a CSS pixel
 * @property {boolean} [moves] whether animations play
 * @property {boolean} [silent] whether it has no sound, which keeps a thread busy
 * @property {string} [files] a folder that stands in for the binary's `web/page`, so that an edit needs no build
 */

/** @type {(browser: import('playwright-core').Browser, profile?: Profile) => Promise<import('playwright-core').BrowserContext>} */
export async function newDevice(browser, { size = 'small', language = 'en', density = 1, moves = false, silent = false, files } = {}) {
  const isPhone = size !== 'tv' && size !== 'laptop';
  const device = await browser.newContext({
    viewport: SIZES[size],
    deviceScaleFactor: density,
    isMobile: isPhone,
    hasTouch: isPhone,
    locale: language,
    reducedMotion: moves ? 'no-preference' : 'reduce',
  });
  device.setDefaultTimeout(PATIENCE);
  if (silent) await device.addInitScript(() => delete window.AudioContext);
  if (files) {
    await device.route(/^http:\/\/[^/]+\/(tv|owner|.*\.js|.*\.css)?$/, async (route) => {
      const name = new URL(route.request().url()).pathname.replace(/^\/(tv|owner)?$/, 'index.html');
      const policy = name === 'index.html' && (await route.fetch()).headers()['content-security-policy'];
      await route.fulfill({ path: join(files, name), headers: policy ? { 'content-security-policy': policy } : {} });
    });
  }
  return device;
}

/** @type {(device: import('playwright-core').BrowserContext, link: string, language?: string) => Promise<Guest & {page: import('playwright-core').Page}>} */
export async function openTab(device, link, language = 'en') {
  const page = await device.newPage();
  const hasMouse = await page.evaluate(() => navigator.maxTouchPoints === 0);
  const guest = new Guest(
    {
      evaluate: (script, argument) => page.evaluate(script, argument),
      tap: (x, y) => (hasMouse ? page.mouse.click(x, y) : page.touchscreen.tap(x, y)),
      type: (text) => page.keyboard.insertText(text),
      enter: () => page.keyboard.press('Enter'),
    },
    language,
  );
  page.on('pageerror', (error) => guest.errors.push(error.stack ?? error.message));
  page.on('console', (message) => {
    // A request that a test cuts off is logged too.
    if (message.type() === 'error' && !message.text().startsWith('Failed to load')) guest.errors.push(message.text());
  });
  await page.goto(link);
  return Object.assign(guest, { page });
}

export const PAGE_FILES = join(ROOT, 'web/page');

// Firefox and WebKit play a game against each other, with a bot.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Display } from './display.js';
import { openInFirefox, openInWebKit } from './engines.js';
import { Party, fairRecord, getReady, playToTheEnd } from './party.js';

test('Firefox and WebKit play the Cloister to a fair end', async (t) => {
  const opened = [];
  t.after(() => Promise.all(opened.map((browser) => browser.close())));
  const lender = new Party(t).lender('cloister', 3, 2);
  const { join: link } = await lender.event('phones');
  opened.push(await openInFirefox(link));
  opened.push(await openInWebKit(link, await Display.start(t)));
  const guests = opened.map(({ guest }) => guest);
  await guests[0].arrive('Firefox');
  await guests[1].arrive('WebKit');
  await getReady(guests);
  await Promise.all(guests.map(playToTheEnd));
  await fairRecord(lender, 1);
  assert.deepEqual(guests[0].errors, []);
  t.diagnostic(opened.map(({ version, guest }) => `${version}: ${guest.taps.length} taps`).join(', '));
});

// With no OpenGL, the computer's own browser takes the window's place.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Display } from './display.js';
import { Party, fairRecord } from './party.js';

test('a laptop with no OpenGL joins a locked table in its browser, sees the game out, and quits', async (t) => {
  const party = new Party(t);
  const display = await Display.start(t, { openGl: false });
  const host = party.computer('host --game cloister --seats 2 --player bot --name Bruno --password owls'.split(' '));
  const laptop = party.computer([], { ...display.env, BROWSER: 'true' });
  const link = await laptop.link();
  const ann = await party.scan(link, { size: 'laptop' });
  await ann.write('Your name', 'Ann');
  await ann.write("Host's address", (await host.event('listening')).address);
  await ann.write("The table's password", 'owls');
  await ann.find('I am ready');

  await (await party.scan(link, { size: 'laptop' })).sees('This link has been used');
  await ann.page.reload();
  await ann.tap('I am ready');
  // A press is dropped if a question arrives while it is on its way.
  await ann.sees('Your turn');
  await ann.tap('Menu');
  await ann.tap('Play for me');
  await ann.sees('A fair game');
  const { players } = await fairRecord(host, 1);
  assert.deepEqual(players.map(({ name, bot }) => [name, bot]).at(1), ['Ann', null]);

  await ann.tap('Quit');
  await ann.sees('Waxseal has ended');
  assert.equal(await laptop.exitCode(), 0);
});

test('with neither OpenGL, a browser nor a terminal, it ends and says so', async (t) => {
  const display = await Display.start(t, { openGl: false });
  const laptop = new Party(t).computer('host --game manor --seats 3'.split(' '), { ...display.env, BROWSER: '', PATH: '/nowhere' });
  assert.equal(await laptop.exitCode(), 2);
  assert.throws(() => laptop.checkAlive(), /no browser could be opened, and the window could not start OpenGL/);
});

// One table with every kind of seat.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Display } from './display.js';
import { Party, fairRecord, getReady, playToTheEnd } from './party.js';
import { until } from './wait.js';

/** The colours of the window's main button (Ready, the curtain's, or Confirm), which is lighter while it has the focus. */
const WAX = [0xb3362f, 0xb94640];
/** The colour of the sign "Your turn". */
const GOLD = [0xd9a441];
/** Where the lobby has these two buttons. */
const [ADD_PHONES, SHARE] = [[500, 139], [780, 139]];

test('two computers, a phone on each, a shared window, a bot and a TV play to a fair end', async (t) => {
  const party = new Party(t);
  const display = await Display.start(t);
  const host = party.computer('host --game cloister --seats 5 --bots 1 --phones 1 --hints --player none --name Laptop'.split(' '));
  const { address } = await host.event('listening');
  const ann = await party.seat(host, 'Ann');

  party.computer(['join', '--address', address, '--name', 'Carla', '--web-listen', '127.0.0.1:0'], display.env);
  const mainButton = () => display.find(WAX, 80);
  await until('the lobby', mainButton);
  await display.run('xdotool', 'search', '--onlyvisible', '--name', 'Waxseal', 'windowmove', 0, 0, 'windowfocus', 'sleep', 1);
  const ready = await until('Ready', mainButton);
  await display.click(SHARE);
  await until('the question', () => String(mainButton()) !== String(ready));
  await display.run('xdotool', 'type', '--delay', 100, 'Dainis');
  await display.run('xdotool', 'key', 'Return');
  await ann.sees('Dainis');
  await until('the lobby', () => String(mainButton()) === String(ready));
  await display.click(ADD_PHONES);
  const bruno = await party.scan(await until('the code', () => display.scan()), { size: 'tall' });
  await bruno.arrive('Bruno');
  await ann.sees('Bruno');
  await display.run('xdotool', 'key', 'Escape');
  await until('the lobby', () => String(mainButton()) === String(ready));
  await display.click(ready);
  await getReady([ann, bruno]);

  const { players } = await host.event('started');
  let isOver = false;
  /** The two at the window press its main button if there is one, and otherwise follow the hint by keyboard. */
  async function playAtTheWindow() {
    while (!isOver && host.all('revealing').length + host.all('finished').length === 0) {
      const button = mainButton();
      if (button) await display.click(button);
      else if (display.find(GOLD, 80)) await display.run('xdotool', 'key', 'h', 'sleep', 0.3, 'key', 'Return');
      await sleep(300);
    }
  }
  const phones = Promise.all([ann, bruno].map(playToTheEnd)).finally(() => (isOver = true));
  await Promise.all([phones, playAtTheWindow()]);

  const audit = await fairRecord(host, 1);
  const tv = await party.scan((await host.event('phones')).tv, { size: 'tv' });
  await tv.sees('Dainis');
  const keyOf = (/** @type {string} */ name) => audit.players.find((player) => player.name === name).key;
  assert.equal(players.length, 5);
  assert.deepEqual([keyOf('Bruno'), keyOf('Dainis')], [keyOf('Carla'), keyOf('Carla')]);
  assert.deepEqual(audit.players.filter(({ bot }) => bot).map(({ key }) => key), [keyOf('Ann')]);
  assert.notEqual(keyOf('Ann'), keyOf('Carla'));
});

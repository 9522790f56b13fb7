// A phone that comes and goes keeps its seat and its notes.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Party, getReady } from './party.js';
import { until } from './wait.js';

const NOTE = 'Bruno never asks about the cane';

/** @typedef {Awaited<ReturnType<Party['scan']>>} Phone */

/** @type {(phone: Phone, state: string) => Promise<unknown>} */
const reaches = (phone, state) => until(`the link to be ${state}`, async () => (await phone.look()).link === state);

/** @type {(phone: Phone) => Promise<{hand: string[], note: string, marks: number}>} What is the seat's own. */
async function belongings(phone) {
  await phone.tap('Hand');
  const hand = await phone.page.getByRole('tabpanel', { name: 'Hand' }).getByRole('button').allInnerTexts();
  await phone.tap('Rumours');
  const note = await phone.page.getByLabel('Your own notes').inputValue();
  await phone.tap('Notes');
  return { hand, note, marks: await phone.page.getByRole('cell').getByTitle(/^Your/).count() };
}

test('a phone gets back its seat and its notes', async (t) => {
  const party = new Party(t);
  const lender = party.lender('manor', 3, 1);
  const phone = await party.seat(lender, 'Ann');
  const { join: link } = await lender.event('phones');
  await getReady([phone]);
  await phone.playUntil(({ controls }) => controls.some(({ label }) => label === 'Roll the dice'));

  await phone.tap('Rumours');
  await phone.write('Your own notes', NOTE);
  await phone.tap('Notes');
  await phone.tap((await phone.look()).controls.find(({ label }) => label.includes(' – ')).label);
  const own = await until('the mark', async () => {
    const own = await belongings(phone);
    return own.marks === 1 && own;
  });
  assert.equal(own.note, NOTE);
  assert.ok(own.hand.length > 3);

  await t.test('after a reload', async () => {
    await phone.page.reload();
    assert.deepEqual(await belongings(phone), own);
  });

  await t.test('in a second tab, and then in the first again', async () => {
    const second = await party.open(phone.page.context(), link);
    assert.deepEqual(await belongings(second), own);
    await reaches(phone, 'moved');
    await second.page.close();
    await phone.tap('Play here');
    await reaches(phone, 'open');
    assert.deepEqual(await belongings(phone), own);
  });

  await t.test('after it was offline', async () => {
    await phone.page.context().setOffline(true);
    await phone.tap('Menu');
    await phone.sees('Reconnecting');
    await phone.page.context().setOffline(false);
    await reaches(phone, 'open');
    assert.deepEqual(await belongings(phone), own);
  });

  await t.test('after its lender crashed and resumed, and it plays on', async () => {
    await lender.kill();
    await reaches(phone, 'lost');
    lender.start(['resume', '--player', 'none']);
    await reaches(phone, 'open');
    assert.deepEqual(await belongings(phone), own);
    const { sentence } = await phone.look();
    await phone.tap('Roll the dice');
    await until('the dice to fall', async () => (await phone.look()).sentence !== sentence);
  });

  await t.test('but another phone with the same link gets neither', async () => {
    const stranger = await party.scan(link);
    await stranger.arrive('Ann');
    await stranger.tap('Rumours');
    assert.equal(await stranger.page.getByLabel('Your own notes').count(), 0);
    await stranger.tap('Notes');
    assert.equal(await stranger.page.getByRole('cell').getByTitle(/^Your/).count(), 0);
  });
});

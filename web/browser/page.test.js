// How the page behaves under a finger.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Party, getReady } from './party.js';
import { until } from './wait.js';

test('markup in a name, a title and the chat stays text', async (t) => {
  const [name, title, line] = ['<img src=x onerror=a()>', '</title><i>Table</i>', '<script>a()</script><a href="/">link</a> &amp;'];
  const party = new Party(t);
  const lender = party.lender('judgement', 2, 2, '--table', title);
  const [writer, reader] = [await party.seat(lender, name), await party.seat(lender, 'Bruno')];
  const tv = await party.scan((await lender.event('phones')).tv, { size: 'tv' });
  await writer.tap('Chat');
  await writer.write('Say something', line);
  await reader.sees(name);
  await reader.tap('Chat');
  for (const screen of [writer, reader, tv]) {
    await screen.sees(`${name}: ${line}`);
    assert.equal(await screen.page.title(), title);
    assert.equal(await screen.page.locator('body :is(img, script, a, i:not(.die > i))').count(), 0);
  }

  await t.test('and what is being typed survives what arrives', async () => {
    const field = reader.page.getByLabel('Say something');
    await reader.tap('Say something');
    await reader.page.keyboard.type('Half a ');
    await writer.write('Say something', 'An interruption');
    await reader.sees('An interruption');
    await reader.page.keyboard.type('thought\n');
    await writer.sees('Bruno: Half a thought');
    await until('an empty field', async () => (await field.inputValue()) === '');
    assert.ok(await field.evaluate((node) => node === document.activeElement));
  });
});

test('a button is clicked once, as soon as the finger leaves it', async (t) => {
  const party = new Party(t);
  const { page } = await party.seat(party.lender('judgement', 2, 2), 'Ann');
  const touch = await page.context().newCDPSession(page);
  const { x, y } = await page.getByRole('tab').first().boundingBox();
  await page.evaluate(() => addEventListener('click', (event) => window.seen.push(event.isTrusted ? 'late' : 'early')));
  /** @type {(way: number[], duration?: number) => Promise<string[]>} What a finger causes that goes that way across the tab. */
  const press = async ([first, ...more], duration = 0.05) => {
    const timestamp = Date.now() / 1000;
    const at = (/** @type {number} */ across) => [{ x: x + across, y: y + 20 }];
    await page.evaluate(() => (window.seen = []));
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(first), timestamp });
    for (const across of more) await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(across), timestamp });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + duration });
    // The browser's own click, if it makes one, comes before this key.
    await page.keyboard.press('Shift');
    return page.evaluate(() => window.seen);
  };

  assert.deepEqual(await press([20]), ['early']);
  assert.deepEqual(await press([20, 60, 20]), []);
  assert.ok(!(await press([20], 0.45)).includes('early'));
  await page.evaluate(() => addEventListener('pointerover', () => document.body.dispatchEvent(new Event('scroll'))));
  assert.ok(!(await press([20])).includes('early'));
});

test('a phone at the Manor', async (t) => {
  const party = new Party(t);
  const lender = party.lender('manor', 3, 1);
  const phone = await party.seat(lender, 'Ann', { density: 2 });
  const { page } = phone;
  await page.evaluate(() => {
    navigator.vibrate = () => (window.hasBuzzed = true);
  });
  await getReady([phone]);
  await phone.tap('No more tips');
  await phone.playUntil(({ controls }) => controls.some(({ label }) => label === 'Roll the dice'));
  const scale = () => page.evaluate(() => new DOMMatrix(document.getElementById('world').style.transform).a);

  await t.test('buzzes on its turn', async () => assert.ok(await page.evaluate(() => window.hasBuzzed)));

  await t.test('says why something cannot be chosen', async () => {
    await phone.tap('Board');
    await page.locator('#main .chip[aria-disabled=true][title]').first().tap({ force: true });
    assert.notEqual(await page.locator('#explanation').innerText(), '');
  });

  await t.test('zooms to where it can act, and draws that sharply', async () => {
    await phone.playUntil(({ controls }) => controls.filter(({ place }) => place === 'board').length > 3);
    await until('targets that a finger can hit', async () => (await phone.inspect()).every((fault) => !fault.startsWith('target')));
    const { pixels, width } = await page.locator('#world canvas').last().evaluate((canvas) => ({ pixels: canvas.width, width: canvas.getBoundingClientRect().width }));
    assert.ok(Math.abs(pixels - 2 * width) < 2, `${pixels} pixels in ${width}`);
  });

  await t.test('pinches with no word to the lender, and chooses nothing by it', async () => {
    const [before, touch] = [await scale(), await page.context().newCDPSession(page)];
    const { x, y, width, height } = await page.locator('#board').boundingBox();
    const fingers = (/** @type {number} */ apart) => [-apart, apart].map((by) => ({ x: x + width / 2 + by, y: y + height / 2 }));
    await page.context().setOffline(true);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(40) });
    for (const apart of [50, 60, 70]) await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(apart) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await until('the zoom', async () => (await scale()) > before * 1.5);
    await page.context().setOffline(false);
    assert.equal(await page.locator('.spot.selected').count(), 0);
  });

  await t.test('ignores the second half of a double tap on Confirm', async () => {
    await phone.playUntil(({ controls }) => controls.some(({ label }) => label === 'Confirm'));
    // The lender's answer would come between two real taps, so both are made in one go.
    const presses = await page.getByRole('button', { name: 'Confirm' }).evaluate(async (button) => {
      const { listen } = await import('/input.js');
      const sent = [];
      listen((input) => sent.push(input) > 0);
      const tapOn = (/** @type {Element} */ node) => node.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1, clientX: 5, clientY: 5 }));
      tapOn(document.querySelector('#dock .button.plain'));
      tapOn(button);
      const quick = sent.length;
      await new Promise((resolve) => setTimeout(resolve, 600));
      tapOn(button);
      return [quick, sent.length];
    });
    assert.deepEqual(presses, [1, 2]);
  });
});

test('a small phone at a full Manor', async (t) => {
  const party = new Party(t);
  const phone = await party.seat(party.lender('manor', 6, 1), 'Ann');
  const { page } = phone;
  const countTones = () =>
    page.evaluate(async () => {
      let tones = 0;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => tones++;
      (await import('/sound.js')).play('call');
      return tones;
    });

  await t.test('turns its sounds off, and remembers that', async () => {
    await phone.tap('Menu');
    await until('a sound', countTones);
    await phone.tap('Turn the sounds off');
    await phone.find('Turn the sounds on');
    assert.equal(await countTones(), 0);
    assert.equal(await page.evaluate(() => localStorage.getItem('waxseal-muted')), 'true');
    await phone.tap('Close');
  });

  await t.test('has every column of the notes in sight', async () => {
    await getReady([phone]);
    await phone.sees('Your turn');
    await phone.tap('Notes');
    const sheet = page.locator('#side .table > .items');
    await until('a sheet that fits', () => sheet.evaluate((node) => node.clientWidth > 0 && node.scrollWidth <= node.clientWidth));
    assert.deepEqual(await phone.inspect(), []);
  });
});

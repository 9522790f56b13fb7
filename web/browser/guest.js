// A guest with a browser, who finds things by their labels and taps them.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from './computer.js';
import { inspect, landed, look, reach, unanswered } from './eyes.js';
import { PATIENCE, until } from './wait.js';

/** The page ignores a second tap that is this soon and this near, so a guest does not make one. */
const DOUBLE_TAP = { time: 480, distance: 44 };
/** How long a tap that the lender has answered may change nothing, before the guest looks for something else to do. */
const ANSWER = 4000;
/** A big moment goes at a tap anywhere on it. */
const MOMENT = { id: '', place: 'moment' };

/**
 * What a guest needs of a browser.
 * @typedef {object} Tab
 * @property {(script: (argument: any) => any, argument?: any) => Promise<any>} evaluate
 * @property {(x: number, y: number) => Promise<unknown>} tap
 * @property {(text: string) => Promise<unknown>} type
 * @property {() => Promise<unknown>} enter
 * @typedef {import('./eyes.js').Sight} Sight
 * @typedef {import('./eyes.js').Control} Control
 */

export class Guest {
  /** @type {string[]} The page's uncaught errors and breaches of its policy. */
  errors = [];
  /** @type {string[]} The labels that have been tapped. */
  taps = [];
  /** Whether it says no to each bet, for which a table would otherwise wait some seconds. */
  declinesBets = false;
  /** How long it leaves the page alone after a tap, in milliseconds. Looking at the page takes the page's own time. */
  rest = 0;
  #tab;
  #words;
  #last = { time: 0, x: 0, y: 0 };

  /**
   * @param {Tab} tab
   * @param {string} language
   */
  constructor(tab, language) {
    this.#tab = tab;
    const folders = ['gui/words', 'engine/src/games/judgement'];
    this.#words = folders.map((folder) => readFileSync(join(ROOT, folder, `${language}.ftl`), 'utf8')).join('\n');
  }

  /** @type {(id: string) => string} The words of a message that has no arguments, in the guest's language. */
  word(id) {
    const words = this.#words.match(new RegExp(`^${id} = (.+)$`, 'm'));
    if (!words) throw new Error(`there is no message ${id}`);
    return words[1];
  }

  /** @returns {Promise<Sight>} */
  look() {
    return this.#tab.evaluate(look);
  }

  /** @returns {Promise<string[]>} */
  inspect() {
    return this.#tab.evaluate(inspect);
  }

  /** @type {(text: string) => Promise<unknown>} Waits until the page shows that text. */
  sees(text) {
    return until(`the text “${text}”`, () => this.#tab.evaluate((wanted) => document.body.innerText.includes(wanted), text));
  }

  /** @type {(label: string) => Promise<Control>} Waits until something with that label can be tapped. */
  find(label) {
    return until(`“${label}”`, async () => (await this.look()).controls.find((control) => control.label === label));
  }

  /** @type {(label: string) => Promise<void>} */
  async tap(label) {
    await until(`a tap on “${label}”`, async () => {
      const { cover, controls } = await this.look();
      const control = controls.find((control) => control.label === label);
      if (cover === 'moment') await this.#hit(MOMENT);
      return cover !== 'moment' && control && this.touch(control);
    });
  }

  /** @type {(control: Control) => Promise<boolean>} Returns whether a finger could reach it. */
  async touch(control) {
    const isHit = await this.#hit(control);
    if (isHit) this.taps.push(control.label);
    return isHit;
  }

  /** @type {(label: string, text: string) => Promise<void>} Types in the field with that label, and presses Enter. */
  async write(label, text) {
    await this.tap(label);
    await this.#tab.type(text);
    await this.#tab.enter();
  }

  /** @type {(name: string) => Promise<void>} Answers the first screen. */
  async arrive(name) {
    const label = await until('the name field', () => this.#tab.evaluate(() => document.querySelector('input')?.ariaLabel));
    await this.write(label, name);
  }

  /**
   * Makes one tap towards the decision that the hint names, if the table is waiting for this guest.
   * @param {Sight} sight
   * @returns {Promise<boolean>} whether there was anything to do
   */
  async step(sight) {
    const control = this.#choose(sight);
    const isCovered = sight.cover === 'moment' && (sight.urgent || this.#noBet(sight));
    if (!isCovered && !control) return false;
    await this.#tab.evaluate(unanswered);
    if (!(await (isCovered ? this.#hit(MOMENT) : this.#approach(control, sight)))) return false;
    // Another player's move changes the page too, so a change alone does not show that the tap has been taken.
    while (await this.#tab.evaluate(unanswered)) await sleep(30);
    const before = JSON.stringify(sight);
    for (const deadline = Date.now() + ANSWER; Date.now() < deadline && JSON.stringify(await this.look()) === before; ) await sleep(30);
    return true;
  }

  /** @type {(isDone: (sight: Sight) => unknown, onSight?: (sight: Sight) => Promise<void>) => Promise<void>} */
  async playUntil(isDone, onSight) {
    let [latest, deadline] = ['', 0];
    /** @type {Map<string, number>} */
    const visits = new Map();
    for (let sight; !isDone((sight = await this.look())); ) {
      const now = JSON.stringify(sight);
      if (now !== latest) [latest, deadline] = [now, Date.now() + PATIENCE];
      if (!sight.urgent) visits.clear();
      if (Date.now() > deadline || visits.get(now) > 40) throw new Error(`stuck after ${this.taps.slice(-8).join(' › ')} at ${now}`);
      await onSight?.(sight);
      if (!(await this.step(onSight ? await this.look() : sight))) await sleep(200);
      else if (sight.hint) visits.set(now, (visits.get(now) ?? 0) + 1);
    }
  }

  /** @type {(sight: Sight) => Control | undefined} */
  #choose({ link, urgent, hint, cover, controls }) {
    if (link !== 'open' || cover === 'moment') return undefined;
    const main = controls.find((control) => control.main && ['dock', 'question', 'sheet'].includes(control.place));
    if (cover === 'question') return main;
    if (!urgent) return this.#noBet({ controls });
    // A change in the lobby takes back a guest's Ready.
    if (main?.label === this.word('ready')) return main;
    if (!hint) return controls.find((control) => control.label === this.word('hint'));
    const hinted = controls.filter((control) => control.hinted);
    // The hint is on another tab: one that glows, or else the board, whose spaces need not glow.
    const tabs = controls.filter((control) => control.place === 'strip');
    const other = tabs.find((tab) => tab.lit && !tab.selected) ?? (tabs[0]?.selected ? undefined : tabs[0]);
    return hinted.find((control) => !control.selected) ?? main ?? hinted[0] ?? other;
  }

  /** @type {(sight: {controls: Control[]}) => Control | undefined} */
  #noBet({ controls }) {
    return this.declinesBets ? controls.find(({ label }) => label === this.word('judgement-choice-no-bet')) : undefined;
  }

  /** @type {(control: Control, sight: Sight) => Promise<boolean>} Touches a control, or puts aside the sheet that covers it. */
  async #approach(control, { cover }) {
    if (await this.touch(control)) return true;
    const fold = cover === 'sheet' && (await this.#tab.evaluate(() => document.getElementById('fold').ariaLabel));
    return Boolean(fold) && ['board', 'main'].includes(control.place) && this.touch({ ...control, id: fold, label: fold, place: 'sheet' });
  }

  /** @type {(x: number, y: number) => Promise<boolean>} Waits if a tap there would be a double tap, and says whether it did. */
  async #pause(x, y) {
    const wait = this.#last.time + DOUBLE_TAP.time - Date.now();
    const isDouble = wait > 0 && Math.hypot(x - this.#last.x, y - this.#last.y) < DOUBLE_TAP.distance;
    if (isDouble) await sleep(wait);
    return isDouble;
  }

  /** @type {(target: {id: string, place: string}) => Promise<boolean>} Taps it, and says whether the tap has hit it. */
  async #hit(target) {
    let point = await this.#tab.evaluate(reach, target);
    while (point && (await this.#pause(point.x, point.y))) point = await this.#tab.evaluate(reach, target);
    if (!point) return false;
    await this.#tab.tap(point.x, point.y);
    await sleep(this.rest);
    const isHit = await this.#tab.evaluate(landed, ANSWER);
    this.#last = { time: Date.now(), ...point };
    return isHit;
  }
}

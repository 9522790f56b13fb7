// A `waxseal` process with a data folder of its own, which listens on loopback alone.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { until } from './wait.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BINARY = process.env.WAXSEAL ?? join(ROOT, 'target/debug/waxseal');

/** @typedef {{event: string} & Record<string, any>} Event */

/**
 * @typedef {object} Usage
 * @property {number} cpu the time that its threads have run, in milliseconds
 * @property {number} memory what is resident, in bytes
 * @property {number} threads
 * @property {number} files those that are open, with its sockets
 */

export class Computer {
  folder = mkdtempSync(join(tmpdir(), 'waxseal-'));
  /** @type {Event[]} What the running process has printed. */
  events = [];
  /** @type {import('node:child_process').ChildProcess | undefined} */
  #process;
  #errors = '';

  /** @param {number} [botPause] how long its bots pause, in milliseconds, if not for as long as a new player's */
  constructor(botPause) {
    if (botPause !== undefined) writeFileSync(join(this.folder, 'settings.toml'), `bot_pause = ${botPause}\nless_motion = true\nmuted = true\nwindow = [1280, 720]\n`);
  }

  /** @type {(args: (string | number)[], env?: Record<string, string>) => Computer} */
  start(args, env = {}) {
    const common = ['--data-dir', this.folder, '--no-mdns', '--listen', '127.0.0.1:0'];
    if (args.includes('--phones') && !args.includes('--web-listen')) common.push('--web-listen', '127.0.0.1:0');
    const child = spawn(BINARY, [...args.map(String), ...common], { env: { ...process.env, ...env } });
    [this.#process, this.events, this.#errors] = [child, [], ''];
    createInterface({ input: child.stdout }).on('line', (line) => this.events.push(JSON.parse(line)));
    child.stderr.on('data', (text) => (this.#errors += text));
    const kill = () => child.kill('SIGKILL');
    process.once('exit', kill);
    child.once('exit', () => process.off('exit', kill));
    return this;
  }

  /** @returns {Usage} */
  usage() {
    const folder = `/proc/${this.#process?.pid}`;
    const times = readdirSync(`${folder}/task`).map((id) => parseInt(readFileSync(`${folder}/task/${id}/schedstat`, 'utf8')) / 1e6);
    return {
      cpu: times.reduce((sum, time) => sum + time),
      memory: 1024 * Number(readFileSync(`${folder}/status`, 'utf8').match(/VmRSS:\s*(\d+)/)?.[1]),
      threads: times.length,
      files: readdirSync(`${folder}/fd`).length,
    };
  }

  /** @type {(name: string) => Event[]} */
  all(name) {
    return this.events.filter(({ event }) => event === name);
  }

  /** @type {(name: string) => Promise<Event>} The latest event of that name, once there is one. */
  event(name) {
    return until(`the event ${name}`, () => this.all(name).at(-1) ?? this.checkAlive());
  }

  /** @returns {Promise<string>} the link to its own page, once it has printed that */
  link() {
    return until('the link', () => this.#errors.match(/(http:\S+)\n/)?.[1] ?? this.checkAlive());
  }

  /** @returns {Promise<number>} its exit code, once it has ended */
  async exitCode() {
    await until('its end', () => this.#process.exitCode !== null && this.#process.stderr.closed);
    return this.#process.exitCode;
  }

  /** @returns {undefined} */
  checkAlive() {
    const code = this.#process?.exitCode;
    if (code !== null) throw new Error(`waxseal ended with ${code}: ${this.#errors}`);
  }

  /** @returns {Promise<void>} Ends the process as a crash would, and keeps its folder. */
  async kill() {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
  }

  /** @returns {Promise<void>} */
  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

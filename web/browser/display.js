// A display with no screen, and its mouse and keyboard.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

const run = promisify(execFile);

export class Display {
  /** Its name, for `DISPLAY`. */
  name = '';

  /** @type {(test: import('node:test').TestContext) => Promise<Display>} It lasts as long as the test. */
  static async start(test) {
    const options = ['-displayfd', '1', '-noreset', '-nolisten', 'tcp', '-screen', '0', '1280x720x24'];
    const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
    test.after(() => server.kill());
    const [number] = await once(server.stdout, 'data');
    return Object.assign(new Display(), { name: `:${String(number).trim()}` });
  }

  /** @type {(program: string, ...args: (string | number)[]) => Promise<string>} Runs a program on it, and returns what that prints. */
  async run(program, ...args) {
    const { stdout } = await run(program, args.map(String), { env: { ...process.env, DISPLAY: this.name } });
    return stdout.trim();
  }
}

// A display with no screen, with its pixels, its mouse and its keyboard.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const [WIDTH, HEIGHT] = [1280, 720];
const execute = promisify(execFile);

export class Display {
  #folder = mkdtempSync(join(tmpdir(), 'waxseal-display-'));
  /** @type {Record<string, string>} What a program needs to open on it, and to reach no desktop of the user's. */
  env = {};

  /** @type {(test: import('node:test').TestContext, has?: {openGl?: boolean}) => Promise<Display>} It lasts as long as the test. */
  static async start(test, { openGl = true } = {}) {
    const display = new Display();
    const options = ['-displayfd', '1', '-noreset', '-nolisten', 'tcp', '-screen', '0', `${WIDTH}x${HEIGHT}x24`, '-fbdir', display.#folder];
    if (!openGl) options.push('-extension', 'GLX');
    const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
    process.once('exit', () => server.kill());
    test.after(() => {
      server.kill();
      rmSync(display.#folder, { recursive: true, force: true });
    });
    const [number] = await once(server.stdout, 'data');
    const noBus = `unix:path=${join(display.#folder, 'none')}`;
    display.env = { DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: '', DBUS_SESSION_BUS_ADDRESS: noBus, DBUS_SYSTEM_BUS_ADDRESS: noBus, LANGUAGE: 'en' };
    if (!openGl) display.env.__EGL_VENDOR_LIBRARY_FILENAMES = join(display.#folder, 'none');
    return display;
  }

  /** @type {(program: string, ...args: (string | number)[]) => Promise<string>} Runs a program on it, and returns what that prints. */
  async run(program, ...args) {
    const { stdout } = await execute(program, args.map(String), { env: { ...process.env, ...this.env } });
    return stdout.trim();
  }

  /** @type {(at: number[]) => Promise<unknown>} Clicks, and moves the pointer out of the way. */
  click([x, y]) {
    return this.run('xdotool', 'mousemove', x, y, 'sleep', 0.2, 'click', 1, 'sleep', 0.2, 'mousemove', 2, 2);
  }

  /** @type {(colours: number[], length: number) => number[] | undefined} A point just inside the lowest stretch of those colours which is so long. */
  find(colours, length) {
    const pixels = readFileSync(join(this.#folder, 'Xvfb_screen0')).subarray(-4 * WIDTH * HEIGHT);
    for (let y = HEIGHT - 1; y >= 0; y--) {
      for (let x = 0, run = 0; x < WIDTH; x++) {
        run = colours.includes(pixels.readUIntLE(4 * (y * WIDTH + x), 3)) ? run + 1 : 0;
        if (run === length) return [x - length / 2, y - 8];
      }
    }
    return undefined;
  }

  /** @returns {Promise<string | undefined>} what the QR code on it says, if there is one */
  async scan() {
    const picture = join(this.#folder, 'screen.png');
    await this.run('import', '-window', 'root', picture);
    return this.run('zbarimg', '--quiet', '--raw', '--nodbus', picture).catch(() => undefined);
  }
}

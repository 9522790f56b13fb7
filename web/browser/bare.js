// The least that a page can do with a tap: it posts as many bytes as ours, and shows one word when they are answered.

import { createServer } from 'node:http';

const PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width">
<button style="position: fixed; inset: 0; width: 100%; height: 100%">0</button>
<script>
  const button = document.querySelector('button');
  button.onpointerup = async () => {
    await (await fetch('/link', { method: 'POST', body: new Uint8Array(548) })).body.getReader().read();
    button.textContent++;
  };
</script>`;

/** @returns {import('node:http').Server} */
export function bareServer() {
  return createServer({ noDelay: true }, (request, response) => {
    request.resume().on('end', () => response.setHeader('content-type', 'text/html').end(request.method === 'POST' ? Buffer.alloc(1044) : PAGE));
  });
}

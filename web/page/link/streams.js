// Reads a stream to its end. A `Response` would too, but hands over the result a task later, and a frame can come between.

/** @type {(stream: ReadableStream<Uint8Array>) => Promise<Uint8Array<ArrayBuffer>>} */
export async function readAll(stream) {
  const reader = stream.getReader();
  /** @type {Uint8Array[]} */
  const chunks = [];
  for (let read; !(read = await reader.read()).done; ) chunks.push(read.value);
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

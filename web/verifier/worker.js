// Audits one file, away from the page's thread. The glue that wasm-bindgen writes comes before this script.

/* global wasm_bindgen */

/** @param {MessageEvent<Task>} event */
self.onmessage = async ({ data: { wasm, file, language } }) => {
  /** @type {(answer: Answer) => void} */
  const answer = (message) => self.postMessage(message);
  try {
    await wasm_bindgen({ module_or_path: wasm });
    const bytes = await file.slice(0, wasm_bindgen.bytesToRead()).arrayBuffer().catch(() => undefined);
    answer(bytes ? { article: wasm_bindgen.verify(new Uint8Array(bytes), language) } : { problem: 'unreadable' });
  } catch (error) {
    // A panic is a trap, and so is running out of memory.
    console.warn(error);
    answer({ problem: 'stopped' });
  }
};

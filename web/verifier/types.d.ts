/** What the page sends to a worker. */
interface Task {
  wasm: WebAssembly.Module;
  file: File;
  language: string;
}

/** A worker's one answer: HTML from the audit, or the id of a message that says why there is none. */
type Answer = { article: string } | { problem: 'unreadable' | 'stopped' };

/** The glue of the crate in `wasm/`. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  bytesToRead(): number;
  verify(file: Uint8Array, language: string): string;
};

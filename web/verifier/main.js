// Takes the files that are picked or dropped, has each audited in its turn, and shows one result at a time.

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Record<string, Record<string, string>>} */
const catalogues = JSON.parse(byId('words').textContent ?? '');
const language = navigator.languages.map((tag) => tag.split('-')[0].toLowerCase()).find((tag) => tag in catalogues) ?? 'en';
const words = catalogues[language];
const workerAddress = URL.createObjectURL(new Blob([byId('worker').textContent ?? ''], { type: 'text/javascript' }));

/** Settles when every file so far has been audited. */
let queue = Promise.resolve();

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  const packed = Uint8Array.from(atob(byId('audit').textContent ?? ''), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** @type {(task: Task) => Promise<Answer>} Each file has a new worker, so a trap leaves nothing behind. */
async function audit(task) {
  const worker = new Worker(workerAddress);
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
      worker.postMessage(task);
    });
  } finally {
    worker.terminate();
  }
}

/** @type {(tag: string, text?: string, className?: string) => HTMLElement} */
function element(tag, text = '', className = '') {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** A file's row in the list, and its result once there is one. */
class Entry {
  #button = element('button', '', 'checking');
  #status = element('b', words.checking);
  /** @type {Element[]} */
  #result = [];

  /** @param {string} name */
  constructor(name) {
    // A file's name could hide its own end, or reorder the verdict beside it.
    this.#button.append(element('bdi', name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd')), ' ', this.#status);
    this.#button.onclick = () => this.show();
    byId('files').appendChild(element('li')).append(this.#button);
  }

  /** @returns {void} */
  show() {
    for (const row of byId('files').querySelectorAll('button')) row.setAttribute('aria-current', String(row === this.#button));
    this.#button.scrollIntoView({ block: 'nearest' });
    byId('result').replaceChildren(...this.#result);
  }

  /** @type {(answer: Answer) => void} */
  finish(answer) {
    if ('article' in answer) {
      // The audit has escaped all that the record says, and the page's policy lets no markup run or fetch.
      const article = new DOMParser().parseFromString(answer.article, 'text/html').body.children[0];
      this.#result = [article];
      this.#button.className = article.className;
      this.#status.textContent = article.querySelector('.verdict h2')?.textContent ?? '';
    } else {
      this.#result = [element('p', words[answer.problem], 'problem')];
      this.#button.className = 'unchecked';
      this.#status.textContent = words.unchecked;
    }
    if (this.#button.getAttribute('aria-current') === 'true') this.show();
  }
}

/** @type {(files: File[], compiled: Promise<WebAssembly.Module>) => void} Adds the files, and shows the first. */
function take(files, compiled) {
  for (const [index, file] of files.entries()) {
    document.body.classList.add('in-use');
    const entry = new Entry(file.name);
    if (index === 0) entry.show();
    queue = queue
      .then(async () => entry.finish(await audit({ wasm: await compiled, file, language })))
      .catch(() => entry.finish({ problem: 'stopped' }));
  }
}

/** @returns {void} */
function start() {
  document.documentElement.lang = language;
  document.title = `Waxseal: ${words.title}`;
  for (const label of document.querySelectorAll('[data-say]')) label.textContent = words[label.getAttribute('data-say') ?? ''];

  const compiled = compile();
  byId('picker').hidden = false;
  compiled.catch(() => {
    byId('picker').hidden = true;
    byId('unsupported').hidden = false;
  });

  // The input names no file type, since a phone greys out every file of a type that it does not know.
  const input = /** @type {HTMLInputElement} */ (byId('input'));
  byId('choose').onclick = () => input.click();
  input.onchange = () => {
    take([...(input.files ?? [])], compiled);
    input.value = '';
  };
  for (const type of ['dragover', 'dragleave', 'drop']) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle('dragging', type === 'dragover');
    });
  }
  addEventListener('drop', ({ dataTransfer }) => take([...(dataTransfer?.files ?? [])], compiled));
}

start();

// Small steps on the document. Text enters it only as text nodes, so markup in a name or the chat stays text.

export const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** @type {(id: string) => HTMLElement} */
export function byId(id) {
  const node = document.getElementById(id);
  if (!node) throw new Error(`the page has no #${id}`);
  return node;
}

/**
 * Makes an element. Children that are empty are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | false | null | undefined)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  fill(node, ...children);
  return node;
}

/** @type {(node: Element, ...children: (Node | string | false | null | undefined)[]) => void} */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @type {(node: Element, text: string) => void} A live region is read aloud again whenever its text is set. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(node: Element, name: string, value: string | boolean | undefined) => void} `undefined` removes it. */
export function setAttribute(node, name, value) {
  if (value === undefined) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/** @type {(node: HTMLElement, variables: Record<string, string | number | undefined>) => void} */
export function setVariables(node, variables) {
  for (const [name, value] of Object.entries(variables)) node.style.setProperty(`--${name}`, String(value ?? ''));
}

/** @type {(always: string, flags: Record<string, unknown>) => string} */
export function classes(always, flags) {
  return [always, ...Object.keys(flags).filter((name) => flags[name])].join(' ');
}

/** @type {(parent: Element, nodes: Element[]) => void} Moves as few as it can, since a moved node loses the focus. */
export function arrange(parent, nodes) {
  const { children } = parent;
  if (children.length === nodes.length && nodes.every((node, at) => node === children[at])) return;
  const kept = new Set(nodes);
  for (const child of [...children]) if (!kept.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const node of nodes) {
    if (node === next) next = next.nextElementSibling;
    else parent.insertBefore(node, next);
  }
}

/** @type {(node: Element, frames: Keyframe[] | PropertyIndexedKeyframes, duration?: number) => void} */
export function animate(node, frames, duration = 400) {
  if (!lessMotion.matches) node.animate(frames, { duration, easing: 'cubic-bezier(.2, .8, .3, 1)' });
}

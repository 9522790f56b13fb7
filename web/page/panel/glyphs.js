// Small pictures: icons, tokens, tiles, the backs of cards, and dice.

import { artAddress, splitColour } from '../art.js';
import { animate, make, setVariables } from '../dom.js';

/** The cells of a three by three grid that each face of a die fills. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const INK = '#17141f';
const PARCHMENT = '#f1e6cf';

/** @type {Set<string>} The throws that have been seen. */
const thrown = new Set();

/** @type {(name: string) => HTMLElement} An icon in the colour of the text around it. */
export function icon(name) {
  const node = make('span', 'icon');
  setVariables(node, { art: `url(${artAddress(name)})` });
  return node;
}

/** @type {(name: string, colour: string) => HTMLElement} Art in a colour. White keeps its own colours. */
export function art(name, colour) {
  const [tint, opacity] = splitColour(colour);
  const node = make('span', name.startsWith('#') ? 'glyph art generated' : 'glyph art');
  node.style.backgroundImage = `url(${artAddress(name, tint)})`;
  if (opacity < 1) node.style.opacity = String(opacity);
  return node;
}

/** @type {(data: Glyph) => HTMLElement} */
export function glyph(data) {
  switch (data.type) {
    case 'art':
      return art(data.art, data.colour);
    case 'token':
      return coloured(make('span', 'glyph token', art(data.icon, inkOn(data.colour))), data.colour);
    case 'tile':
      return coloured(make('span', 'glyph tile', data.text), data.colour);
    case 'back':
      return coloured(make('span', 'glyph back', icon('fleur-de-lys')), data.colour);
    case 'die':
      return die(data.face, data.throw);
  }
}

/** @type {(node: HTMLElement, colour: string) => HTMLElement} */
function coloured(node, colour) {
  setVariables(node, { colour });
  node.style.color = inkOn(colour);
  return node;
}

/** @type {(colour: string) => string} The colour that can be read on `colour`. */
function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 0.4 ? INK : PARCHMENT;
}

/** @type {(face: number | string, toss: string | null) => HTMLElement} */
function die(face, toss) {
  const node = make('span', 'glyph die');
  node.role = 'img';
  node.ariaLabel = String(face);
  if (typeof face === 'string') node.append(face);
  for (const cell of (typeof face === 'number' && PIPS[face]) || []) {
    const pip = node.appendChild(make('i', ''));
    setVariables(pip, { column: cell % 3, row: Math.floor(cell / 3) });
  }
  if (toss && !thrown.has(toss)) {
    thrown.add(toss);
    const hops = ['translate(-80%, -50%) rotate(-330deg)', 'translate(-25%, 10%) rotate(-120deg)', 'translateY(-20%) rotate(-30deg)'];
    animate(node, { transform: [...hops, 'none'] }, 480);
  }
  return node;
}

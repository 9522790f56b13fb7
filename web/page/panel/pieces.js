// The elements that hold no others. Each function brings a node up to date with its data.

import { animate, classes, fill, make, setAttribute, setVariables } from '../dom.js';
import { bind, bindField, isTyping } from '../input.js';
import { art, glyph, icon } from './glyphs.js';

/** A meter with more spaces than this is one bar. */
const MOST_SPACES = 24;

/** @type {(hotspot: Hotspot | undefined) => Record<string, unknown>} The classes that light a hotspot. */
export function lights(hotspot) {
  const { legal, unlit, selected, hinted } = hotspot ?? {};
  return { legal, lit: legal && !unlit, selected, hinted };
}

/** @type {(node: HTMLElement, hotspot: Hotspot) => void} Makes a button stand for a hotspot. */
export function wire(node, hotspot) {
  const { key, label, explanation, objection, legal, selected, hinted } = hotspot;
  const description = [explanation !== label && explanation, !legal && objection].filter(Boolean).join(' ');
  setAttribute(node, 'data-key', key);
  setAttribute(node, 'aria-label', label || undefined);
  setAttribute(node, 'title', description || undefined);
  setAttribute(node, 'aria-disabled', !legal);
  setAttribute(node, 'aria-pressed', selected);
  setAttribute(node, 'aria-current', hinted ? 'step' : undefined);
  bind(node, hotspot);
}

/** @type {<Data extends object>(data: Data, before: Data | undefined, fields: (keyof Data)[]) => boolean} */
function differs(data, before, fields) {
  return !before || fields.some((field) => data[field] !== before[field]);
}

/** @type {(node: HTMLElement, data: Line) => void} */
export function line(node, { style, spans, centred }) {
  node.className = classes(`line ${style}`, { centred });
  setAttribute(node, 'role', style === 'title' || style === 'banner' ? 'heading' : undefined);
  const parts = spans.map(({ text, colour }) => {
    if (!colour) return text;
    const span = make('span', '', text);
    span.style.color = colour;
    return span;
  });
  fill(node, ...parts);
}

/** @type {(node: HTMLElement, data: Picture) => void} */
export function picture(node, { glyph: shown, size: [width, height], label }) {
  node.className = 'picture';
  setAttribute(node, 'role', label ? 'img' : undefined);
  setAttribute(node, 'aria-label', label || undefined);
  setVariables(node, { across: width, down: height });
  fill(node, glyph(shown));
}

/** @type {(node: HTMLElement, data: Chip, before?: Chip) => void} */
export function chip(node, data, before) {
  const { glyphs = [], text, detail, meter, colour, fill: filled, struck, hotspot } = data;
  const hasWords = text || detail || meter;
  node.className = classes('chip', { filled, struck, tall: detail || meter, wordless: !hasWords, ...lights(hotspot) });
  node.style.color = colour ?? '';
  node.style.backgroundColor = filled ?? '';
  if (hotspot) wire(node, hotspot);
  if (!differs(data, before, ['glyphs', 'text', 'detail', 'meter'])) return;
  const second = meter ? track(meter) : detail && make('small', '', detail);
  fill(
    node,
    glyphs.length > 0 && make('span', 'glyphs', ...glyphs.map(glyph)),
    hasWords && make('span', 'words', text && make('b', '', text), second),
  );
}

/** @type {(meter: NonNullable<Chip['meter']>) => HTMLElement} */
function track({ filled, total, colour }) {
  const node = make('span', classes('meter', { spaced: total <= MOST_SPACES }));
  node.role = 'img';
  node.ariaLabel = `${filled}/${total}`;
  setVariables(node, { filled, total: Math.max(total, 1), colour });
  return node;
}

/** @type {(node: HTMLElement, data: Card, before?: Card) => void} */
export function card(node, data, before) {
  const { title, text, colour, corner, marks = [], wide, dimmed, hotspot } = data;
  const flags = { wide, dimmed, wordy: text, crossed: data.crossed_out, down: data.face_down };
  node.className = classes('card', { ...flags, ...lights(hotspot) });
  setVariables(node, { colour });
  wire(node, hotspot);
  if (!differs(data, before, ['face_down', 'icon', 'title', 'text', 'colour', 'corner', 'marks'])) return;
  const face = data.face_down
    ? make('span', 'face', icon(data.icon))
    : make(
        'span',
        'face',
        make('span', 'name', title),
        make('span', 'figure', art(data.icon, colour), art(data.icon, '#f1e6cf')),
        text && make('span', 'text', text),
      );
  fill(node, face, corner && make('span', 'corner', corner), marks.length > 0 && make('span', 'marks', ...marks.map(glyph)));
  if (before && before.face_down !== data.face_down) {
    animate(node, { transform: ['perspective(40rem) rotateY(-100deg) scale(1.15)', 'perspective(40rem) rotateY(0)'] }, 480);
  }
}

/** @type {(node: HTMLElement, data: Button, before?: Button) => void} */
export function button(node, data, before) {
  const { key, kind, label, name, explanation, enabled, selected, hinted } = data;
  node.className = classes(`button ${kind}`, { 'icon-only': data.icon_only, legal: enabled, selected, hinted });
  if (differs(data, before, ['icon', 'icon_only', 'label'])) fill(node, data.icon && icon(data.icon), !data.icon_only && make('span', '', label));
  wire(node, { key, label: name ?? label, explanation, legal: enabled, selected, hinted });
  bind(node, { key, explanation: enabled ? '' : explanation, commits: kind === 'main' || kind === 'action' });
}

/** @type {(node: HTMLInputElement, data: Field) => void} */
export function field(node, { key, label, text, limit, secret }) {
  node.className = 'field';
  setAttribute(node, 'type', secret ? 'password' : undefined);
  node.placeholder = node.ariaLabel = label;
  node.maxLength = limit;
  node.autocomplete = 'off';
  node.dataset.key = key;
  if (!isTyping(node, key) && node.value !== text) node.value = text;
  bindField(node, key);
}

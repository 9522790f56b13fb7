// Lays groups out as HTML, and patches that in place, so that the focus, scrolling and typing survive a change.

import { arrange, classes, make, setAttribute, setText, setVariables } from '../dom.js';
import * as pieces from './pieces.js';

/**
 * An element on the page.
 * @typedef {object} View
 * @property {string} kind only data of the same kind can take over its node
 * @property {string | undefined} key
 * @property {HTMLElement} node
 * @property {HTMLElement} outer the node, or the table's cell around it
 * @property {Item} [data]
 */

/** @typedef {'table' | 'row' | undefined} Within The part of a table that holds the elements. */

/** @type {WeakMap<Element, View[]>} */
const viewsIn = new WeakMap();

/** @type {(parent: HTMLElement, groups: (Group | null | undefined)[]) => void} Makes these the parent's only children. */
export function showGroups(parent, groups) {
  const present = groups.flatMap((group) => (group ? [group] : []));
  showItems(parent, present, undefined);
}

/** @type {(item: Item) => string} */
function kindOf(item) {
  return item.type === 'chip' && item.hotspot ? 'active-chip' : (item.type ?? 'group');
}

/** @type {(item: Item) => string | undefined} */
export function keyOf(item) {
  if ('key' in item) return item.key;
  return 'hotspot' in item ? item.hotspot?.key : undefined;
}

/** @type {(parent: HTMLElement, items: Item[], within: Within) => void} */
function showItems(parent, items, within) {
  const old = viewsIn.get(parent) ?? [];
  if (old.length === items.length && old.every((view, at) => view.data === items[at])) return;
  const matches = match(old, items);
  const views = items.map((item, at) => {
    const view = matches[at] ?? create(item, within);
    if (view.data !== item) update(view, item, within);
    return view;
  });
  viewsIn.set(parent, views);
  arrange(parent, views.map((view) => view.outer));
}

/**
 * Finds the view that each item takes over: the one that shows it already, or has its key, or else is left over.
 * What can be pressed never takes over another's node, or a tap that began on one would end on the other.
 * @type {(old: View[], items: Item[]) => (View | undefined)[]}
 */
function match(old, items) {
  const free = new Set(old);
  const known = new Map(old.map((view) => [view.key ?? view.data, view]));
  const take = (/** @type {View | undefined} */ view, /** @type {Item} */ item) =>
    view?.kind === kindOf(item) && free.delete(view) ? view : undefined;
  const matches = items.map((item) => take(known.get(keyOf(item) ?? item), item));
  const isControl = (/** @type {Item | undefined} */ item) => item && ('hotspot' in item || item.type === 'button');
  return items.map((item, at) => {
    if (matches[at] || isControl(item)) return matches[at];
    return take([...free].find((view) => view.kind === kindOf(item) && !isControl(view.data)), item);
  });
}

/** @type {(item: Item, within: Within) => View} */
function create(item, within) {
  const kind = kindOf(item);
  /** @type {Record<string, keyof HTMLElementTagNameMap>} */
  const tags = { line: 'p', card: 'button', button: 'button', 'active-chip': 'button', field: 'input' };
  const node = make(tags[kind] ?? 'div', '', kind === 'group' && make('div', 'items'));
  const outer = within === 'row' ? make('div', 'cell', node) : node;
  if (outer !== node) outer.role = 'cell';
  return { kind, key: undefined, node, outer };
}

/** @type {(view: View, item: Item, within: Within) => void} */
function update(view, item, within) {
  const { node, data: before } = view;
  view.data = item;
  view.key = keyOf(item);
  switch (item.type) {
    case 'line':
      return pieces.line(node, item);
    case 'picture':
      return pieces.picture(node, item);
    case 'chip':
      return pieces.chip(node, item, /** @type {Chip | undefined} */ (before));
    case 'card':
      return pieces.card(node, item, /** @type {Card | undefined} */ (before));
    case 'button':
      return pieces.button(node, item, /** @type {Button | undefined} */ (before));
    case 'field':
      return pieces.field(/** @type {HTMLInputElement} */ (node), item);
    default:
      return group(node, item, within === 'table');
  }
}

/** @type {(node: HTMLElement, data: Group, isRow: boolean) => void} */
function group(node, data, isRow) {
  const { key, flow, surface, fill, band, hotspot, centred, grows, width, children } = data;
  const lengths = children.map((row) => ('flow' in row ? row.children.length : 1));
  const columns = flow === 'table' ? Math.max(1, ...lengths) : 0;
  const flags = { [surface ?? '']: surface, tinted: fill, active: hotspot, centred, grows, sized: width };
  if (flow === 'table') Object.assign(flags, { crowded: columns > 5, long: children.length > 10 });
  setAttribute(node, 'class', classes(isRow ? 'table-row' : `group ${flow}`, { ...flags, ...pieces.lights(hotspot) }));
  setAttribute(node, 'data-key', key);
  setVariables(node, { fill, width, columns: columns || undefined });

  const own = (/** @type {string} */ name) => /** @type {HTMLElement | undefined} */ ([...node.children].find((child) => child.className === name));
  const items = own('items') ?? make('div', 'items');
  const title = band && (own('band') ?? make('h3', 'band'));
  const cover = hotspot && (own('cover') ?? make('button', 'cover'));
  if (band && title) {
    setText(title, band.title);
    title.style.backgroundColor = band.colour;
  }
  if (hotspot && cover) pieces.wire(cover, hotspot);

  const role = isRow ? 'row' : flow === 'table' ? 'table' : undefined;
  // The children of a table's row lie in cells, so they cannot be kept when a group becomes one or stops being one.
  if (items.getAttribute('role') !== (role ?? null)) viewsIn.delete(items);
  setAttribute(items, 'role', role);
  if (children.length === 0) items.replaceChildren();
  showItems(items, children, role);
  arrange(node, [title, items, cover].flatMap((part) => (part ? [part] : [])));
}

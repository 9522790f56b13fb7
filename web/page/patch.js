// Applies the lender's patches, which `src/frame/patch.rs` describes.

/**
 * Returns the patched value, and leaves `old` as it was. Parts that did not change are the same objects as before,
 * which is how the rest of the page knows what to leave alone.
 * @param {any} old
 * @param {any} patch
 * @returns {any}
 */
export function patched(old, patch) {
  if (Array.isArray(patch)) return patch[0];
  if (Array.isArray(old)) return old.slice(0, 0).concat(...patch.runs.map((/** @type {any} */ run) => items(old, run)));
  const object = { ...old };
  for (const [field, change] of Object.entries(patch)) {
    const value = patched(old[field], change);
    if (value === undefined) delete object[field];
    else object[field] = value;
  }
  return object;
}

/** @type {(old: any[], run: any[] | {at: number, patch: any}) => any[]} */
function items(old, run) {
  if (!Array.isArray(run)) return [patched(old[run.at], run.patch)];
  return run.length === 1 ? run : old.slice(run[0], run[0] + run[1]);
}

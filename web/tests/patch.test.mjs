// `src/frame/tests.rs` checks that the lender makes these same patches.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { patched } from '../page/patch.js';

const cases = JSON.parse(readFileSync(new URL('patches.json', import.meta.url), 'utf8'));

for (const { name, old, new: expected, patch } of cases) {
  test(`patching: ${name}`, () => {
    const before = structuredClone(old);
    assert.deepEqual(patched(old, patch), expected);
    assert.deepEqual(old, before);
  });
}

test('what a patch leaves alone is the same object', () => {
  const old = { tabs: [{ key: 'a' }, { key: 'b' }], bar: {} };
  const now = patched(old, { tabs: { runs: [[1, 1]] } });
  assert.equal(now.tabs[0], old.tabs[1]);
  assert.equal(now.bar, old.bar);
});

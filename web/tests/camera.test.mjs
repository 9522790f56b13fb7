import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Camera } from '../page/board/camera.js';

test('a camera that comes to rest moves only if that shows more', () => {
  const camera = Object.assign(new Camera(), { frame: [390, 480], board: [800, 480] });
  const view = () => [camera.scale, ...camera.offset];
  camera.centreOn([400, 240], 1.06);
  const before = view();
  camera.rest([410, 200, 40, 40]);
  assert.deepEqual(view(), before);

  camera.rest([740, 200, 40, 40]);
  assert.deepEqual([camera.scale, Math.round(camera.sight[0] + camera.sight[2])], [1.06, 800]);
  camera.centreOn([400, 240], 2);
  camera.rest([410, 200, 40, 40]);
  assert.equal(camera.scale, 1);
  camera.rest(null);
  assert.ok(camera.isWhole);
});

import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { fromRoot } from '../../scripts/lib/paths.js';
import { run } from './support/command.js';

describe('-TEST_MODE', () => {
  test('passes on this copy', async () => {
    const { status, stdout } = await run('multi-concentration -TEST_MODE');
    assert.match(stdout, /^(PASS .*\n){15}All tests passed\n$/);
    assert.equal(status, 0);
  });

  test('fails on a copy with a broken rule and no bundle', async (t) => {
    const root = mkdtempSync(join(tmpdir(), 'jordle-'));
    t.after(() => rmSync(root, { recursive: true }));
    for (const name of ['lib', 'package.json']) cpSync(fromRoot(name), join(root, name), { recursive: true });
    const faces = join(root, 'lib/core/concentration/faces.js');
    writeFileSync(faces, readFileSync(faces, 'utf8').replace('a === b', 'false'));

    const { status, stdout } = await run('multi-concentration -TEST_MODE', '', { root });
    assert.match(stdout, /^(PASS .*\n){8}(FAIL a text game.*\n){6}FAIL the graphic.*\nSome tests failed\n$/);
    assert.equal(status, 1);
  });
});

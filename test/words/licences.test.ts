import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { fromRoot } from '../../scripts/lib/paths.js';
import { LANGUAGES } from '../../scripts/words/languages.js';

const read = (...path: string[]): string => readFileSync(fromRoot(...path), 'utf8');

const lazyFiles = readdirSync(fromRoot('dist/lazy'));
const allNotices = read('dist/THIRD-PARTY-LICENSES.md');
const offlineParts = read('site/scripts/offline-parts.js');

for (const [language, { licence }] of Object.entries(LANGUAGES)) {
  if (!licence) continue;
  it(`names ${licence} wherever the words of ${language} go`, () => {
    const named = `are under ${licence}: https://spdx.org/licenses/${licence}.html`;
    const lazyFile = lazyFiles.find((file) => file.startsWith(`words-${language}-5-`));
    assert.ok(read('dist/lazy', lazyFile).includes(named));
    assert.ok(read(`lib/words/generated/${language}-5.js`).includes(named));
    assert.ok(offlineParts.includes(named));

    const notice = read(`src/words/${language}/NOTICE.md`);
    assert.ok(notice.includes(`under [${licence}]`));
    assert.ok(allNotices.includes(notice));
  });
}

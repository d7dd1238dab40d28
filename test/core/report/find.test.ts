import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { findResultCodes } from '../../../src/core/codes/find-code.js';
import { fingerprint } from '../../../src/core/fingerprint.js';
import { readText } from '../../../src/core/report/read-text.js';
import { codeOf, toLink } from './support.js';

const codes = await Promise.all([codeOf('Ana', '++x'), codeOf('Ben', '~x+')]);
const [ana, ben] = codes.map(toLink);
const wrap = (text, width, gap) => text.match(RegExp(`.{1,${width}}`, 'g')).join(gap);
const found = (text) => findResultCodes(text).map(({ code, isWhole }) => isWhole && code);

const TEXTS = {
  'a comment thread': `Ana, Year 7 - eNews\n${ana}\nthanks\nBen\nhere (${ben}).`,
  'a form’s CSV': `"Time","Link"\r\n"9:00","${ana}"\r\n9:05,${ben},yes`,
  'quoted-printable': `${wrap(ana, 75, '=\r\n')} =C3=A9 ${ben.replaceAll('-', '=2D')}=20`,
  'safe links': [ana, ben]
    .map((link) => `https://safe.example/?url=${encodeURIComponent(link).replaceAll('-', '%2D')}&data=05%7C`)
    .join(' '),
  'HTML mail': `<p>${wrap(ana, 30, '<wbr>')}</p><div>${wrap(ben, 50, '<br>\n&gt;&nbsp;').replaceAll('-', '&#45;')}</div>`,
  Markdown: `${ana} ${ben}`.replace(/[_-]/g, '\\$&'),
  'two links with nothing between': ana + ben,
  'two codes with nothing between': codes.join(''),
};
for (const [name, text] of Object.entries(TEXTS))
  test(`finds the codes in ${name}`, () => assert.deepEqual(found(text), codes));

test('finds links that are wrapped at any width', () => {
  const gaps = fc.constantFrom('\n', '\r\n> > ', '=\r\n', '=20\r\n', '\u200b');
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 90 }), gaps, (width, gap) =>
      assert.deepEqual(found(wrap(`${ana} ${ben}`, width, gap)), codes),
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('a link that is cut anywhere is damaged, and the next one is whole', () => {
  for (let end = ana.indexOf('#') + 4; end < ana.length; end++)
    assert.deepEqual(found(`${ana.slice(0, end)}\n${ben}`), [false, codes[1]]);
});

test('gets through a megabyte of false starts', () => {
  for (const piece of ['r1-eJ', 'r ', '<span ', '=', '> ', '#r1-eJ-\n'])
    assert.ok(!found(piece.repeat(2 ** 20 / 8)).some(Boolean));
});

test('names a bad link by its line and the text before it, but not a shortened copy of a whole one', async () => {
  const body = codes[0].replace('r1', 'r2').replace(/-\w+$/, '');
  const text = `Ana Silva\n${ana.slice(0, -9)}\n<a href="${ben}">${ben.slice(0, 50)}…</a> ${ben}\nCy: #${body}-${fingerprint(body)}`;
  const { handIns, badLinks } = await readText(text);
  assert.deepEqual(
    handIns.map(([{ name }]) => name),
    ['Ben'],
  );
  assert.deepEqual(badLinks, [
    { line: 2, isNewer: false, near: 'Ana Silva' },
    { line: 4, isNewer: true, near: 'Cy:' },
  ]);
});

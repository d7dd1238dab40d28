import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { addDays, dateAt } from '../../src/core/calendar.js';
import { decodePuzzle, encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { run } from './support/command.js';

const folder = mkdtempSync(join(tmpdir(), 'jordle-'));
after(() => rmSync(folder, { recursive: true }));

const SCHEDULE = `date,word,note,link
2027-03-01,heron,Back on the river,https://example.org/heron
2027-03-02,robin,,
2027-03-05,swift,A secret,https://example.org/swift`;

async function publish(text, flags = '', options = {}) {
  const file = join(folder, 'list.csv');
  writeFileSync(file, text);
  const ended = await run(`jordle publish ${file} ${flags}`.trim(), '', options);
  return { ...ended, puzzle: ended.stdout ? await decodePuzzle(ended.stdout) : undefined };
}

test('prints the days up to one, with their notes, and when the next is due', async () => {
  const { status, stderr, puzzle } = await publish(SCHEDULE, '--through 2027-03-03');
  assert.deepEqual([status, stderr], [0, '']);
  assert.deepEqual(puzzle, {
    game: 'jordle',
    mode: 'daily',
    startDate: '2027-03-01',
    embargo: { through: '2027-03-03', nextIn: 2 },
    words: [
      { word: 'heron', date: '2027-03-01', note: 'Back on the river', link: 'https://example.org/heron' },
      { word: 'robin', date: '2027-03-02' },
    ],
  });
});

test('the last day is today in the flag’s zone, or else the computer’s, and readers get that zone', async () => {
  const days = [-2, -1, 0, 1, 2].map((by) => addDays(dateAt(Date.now(), 'UTC'), by));
  const list = days.map((date) => `${date},heron`).join('\n');
  const env = { ...process.env, TZ: 'Pacific/Pago_Pago' };
  for (const [flags, zone] of [
    ['--time-zone Pacific/Kiritimati', 'Pacific/Kiritimati'],
    ['', 'Pacific/Pago_Pago'],
  ]) {
    const before = dateAt(Date.now(), zone);
    const { puzzle } = await publish(list, flags, { env });
    assert.ok([before, dateAt(Date.now(), zone)].includes(puzzle.words.at(-1).date));
    assert.equal(puzzle.timeZone, zone);
  }
});

test('the maker’s code keeps its settings, and a list without dates gets them', async () => {
  const look = { heading: 'Birds', series: 'abc', timeZone: 'Europe/Paris', startDate: '2027-03-01' };
  const code = await encodePuzzle({
    game: 'jordle',
    ...look,
    mode: 'daily',
    words: ['heron', 'robin', 'swift'],
  });
  const { puzzle, stdout } = await publish(code, '--through 2027-03-02');
  assert.deepEqual({ ...puzzle, ...look }, puzzle);
  assert.deepEqual(puzzle.words, [
    { word: 'heron', date: '2027-03-01' },
    { word: 'robin', date: '2027-03-02' },
  ]);
  assert.match((await publish(stdout)).stderr, /has been published already/);
});

test('a code with several games gives the daily alone, since the others would show every word', async () => {
  const words = [
    { word: 'heron', date: '2027-03-01' },
    { word: 'robin', date: '2027-03-02' },
  ];
  const code = await encodePuzzle({ words, games: ['word-search', { game: 'jordle', mode: 'daily' }] });
  const { puzzle } = await publish(code, '--through 2027-03-01');
  assert.deepEqual([puzzle.games, puzzle.words], [undefined, words.slice(0, 1)]);
});

test('publishes before the first day, after the last, and past a bad row, and says what is amiss', async () => {
  assert.deepEqual((await publish(SCHEDULE, '--through 2027-02-01')).puzzle.words, []);
  const { status, stderr, puzzle } = await publish(`${SCHEDULE}\n2027-03-06,r2d2,,`, '--through 2027-04-01');
  assert.deepEqual([status, puzzle.words.length], [0, 3]);
  assert.match(stderr, /line 5: "r2d2" cannot be played[^]*has no word after 2027-04-01/);
});

test('prints nothing when it fails, and says why', async () => {
  for (const [text, flags, reason] of [
    [SCHEDULE, '--through tomorrow', /--through needs/],
    [SCHEDULE, '--time-zone Mars/Olympus', /--time-zone needs/],
    [SCHEDULE, 'other.csv', /Name one file/],
    ['<!doctype html><p>Sign in', '', /no word that can be played/],
    [await encodePuzzle({ game: 'crossword', words: ['heron'] }), '', /no daily with its own words/],
    [
      (await encodePuzzle({ game: 'jordle', mode: 'daily', words: ['heron'] })).slice(0, -9),
      '',
      /damaged|incomplete|cut/i,
    ],
  ]) {
    const { status, stdout, stderr } = await publish(text, flags);
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, reason);
  }
});

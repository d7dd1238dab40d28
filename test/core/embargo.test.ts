import assert from 'node:assert/strict';
import { it } from 'node:test';
import { addDays } from '../../src/core/calendar.js';
import { decodePuzzle, encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { ownSeries } from '../../src/core/jordle/daily.js';
import { dueDate, holdBack } from '../../src/core/jordle/embargo.js';
import { fromItem } from '../../src/core/lists/items.js';
import { seededRandom } from '../../src/core/random.js';

const START = '2027-03-01';
const WORDS = 'heron robin swift crane eagle raven stork finch goose quail egret grebe'.split(' ');

it('a list that is cut after a day has the same puzzles until then, and nothing of the later ones', () => {
  const random = seededRandom('embargo');
  const below = (limit) => Math.floor(random() * limit);
  for (let round = 0; round < 200; round++) {
    let date = addDays(START, below(4));
    const isDated = round % 2;
    const entries = WORDS.slice(0, 1 + below(WORDS.length)).map((word) => ({
      word,
      note: `About ${word}`,
      ...(isDated && { date: (date = addDays(date, 1 + below(3))) }),
    }));
    const given = isDated && round % 3 ? undefined : START;
    const through = addDays(START, below(30) - 3);
    const whole = ownSeries(entries, { startDate: given });
    const held = holdBack(entries, given, through);
    const cut = ownSeries(held.words.map(fromItem), { startDate: held.startDate });
    const shown = (puzzle) => puzzle && [puzzle.word, puzzle.number, puzzle.note];
    const seen = new Set();
    for (let day = addDays(START, -3); day < addDays(START, 45); day = addDays(day, 1)) {
      assert.deepEqual(shown(cut.on(day)), day <= through ? shown(whole.on(day)) : undefined, day);
      if (day <= through) seen.add(whole.on(day)?.word);
    }
    for (const word of WORDS) assert.equal(JSON.stringify(held).includes(word), seen.has(word), word);
    assert.equal(dueDate(held.embargo), whole.after(through));
  }
});

it('a code keeps an embargo, a web address and its own pictures', async () => {
  const picture = 'data:image/png;base64,AAAA';
  const settings = {
    game: 'jordle',
    embargo: { through: START, nextIn: 2 },
    shareLink: 'https://example.org/birds',
    logo: picture,
    welcomeImage: picture,
  };
  assert.deepEqual(await decodePuzzle(await encodePuzzle(settings)), settings);
});

it('a code drops pictures from other sites', async () => {
  const remote = 'https://example.org/a.png';
  const code = await encodePuzzle({ game: 'jordle', logo: remote, welcomeImage: remote });
  assert.deepEqual(await decodePuzzle(code), { game: 'jordle' });
});

for (const fields of [
  { shareLink: 'javascript:alert(1)' },
  { shareLink: 'https://example.org/ and more' },
  { shareLink: '//example.org' },
  { embargo: { through: 'soon' } },
  { embargo: { through: START, nextIn: -1 } },
  { embargo: { through: START, nextIn: 1e12 } },
]) {
  it(`a code refuses ${JSON.stringify(fields)}`, () =>
    assert.rejects(encodePuzzle({ game: 'jordle', ...fields }), { reason: 'invalid' }));
}

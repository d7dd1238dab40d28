// The coach's strength and speed. Strength and the table's rate are measured in Node, the rest in Chromium.
import loadEnglish from '../../lib/words/generated/en-5.js';
import { measureInPage } from './coach-page.js';
import { fullTable, lexiconOf, measureFiles, measureStrength } from './coach-strength.js';
import { buildCommit } from './other-commit.js';

/** The baseline: the marks as a string, from two strings, as a first version of a solver would have it. */
function plainScore(guess, answer) {
  const spare = [];
  for (let place = 0; place < guess.length; place++)
    if (guess[place] !== answer[place]) spare.push(answer[place]);
  let marks = '';
  for (let place = 0; place < guess.length; place++) {
    const copy = spare.indexOf(guess[place]);
    if (guess[place] === answer[place]) marks += 'g';
    else if (copy < 0) marks += 'i';
    else [marks, spare[copy]] = [`${marks}y`, ''];
  }
  return marks;
}

async function bestSeconds(runs, work) {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    best = Math.min(best, performance.now() - start);
  }
  return best / 1000;
}

async function measureRates(lexicon) {
  const { words, answerCount } = lexicon;
  const answers = words.slice(0, answerCount);
  const sample = words.filter((_, index) => index % 100 === 0);
  const plainSeconds = await bestSeconds(3, () =>
    sample.map((guess) => answers.filter((answer) => plainScore(guess, answer) === 'iiiii')),
  );
  const plain = (sample.length * answerCount) / plainSeconds / 1e6;
  const table = (words.length * answerCount) / (await bestSeconds(7, () => fullTable(lexicon))) / 1e6;
  return [
    ['Plain string scorer', plain, 'million pairs/s'],
    ['Full table', table, 'million pairs/s'],
    ['Full table against plain', table / plain, 'times', { atLeast: 100 }],
  ];
}

function print([name, value, unit, { atLeast, atMost } = {}]) {
  const digits = unit === 'a game' ? 4 : /^(ms|guesses|games)$/.test(unit) ? 0 : value < 2 ? 2 : 1;
  const isMet = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const target = atLeast ? `at least ${atLeast}` : atMost && `at most ${atMost}`;
  const verdict = target ? `${isMet ? 'ok    ' : 'MISSED'} ${target}` : '';
  console.log(
    `${name.padEnd(56)} ${value.toFixed(digits).padStart(8)} ${unit.padEnd(16)}${verdict}`.trimEnd(),
  );
}

export async function benchCoach(options) {
  if (options.answers) {
    for await (const line of measureFiles(options)) print(line);
    return;
  }
  const other = buildCommit(options.against);
  const list = loadEnglish();
  const lexicon = await lexiconOf(list);
  console.log(
    `The coach, with ${lexicon.answerCount} answers and ${lexicon.words.length} guesses, beside ${other.name}`,
  );
  (await measureRates(lexicon)).forEach(print);
  for await (const line of measureInPage(list, other.dist)) print(line);
  for await (const line of measureStrength(list)) print(line);
}

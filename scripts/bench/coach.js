// The coach's strength and speed. Strength and the table's rate are measured in Node, the rest in Chromium.
import { buildLexicon } from '../../lib/coach/lexicon.js';
import { createCoach } from '../../lib/coach/index.js';
import { runInSlices } from '../../lib/coach/slices.js';
import { buildTable } from '../../lib/coach/table.js';
import { english } from '../../lib/core/language/alphabet.js';
import loadEnglish from '../../lib/words/generated/en-5.js';
import { measureInPage } from './coach-page.js';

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

const fullTable = (lexicon) =>
  runInSlices(buildTable(lexicon, [...lexicon.words.keys()], [...Array(lexicon.answerCount).keys()]), {});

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

/** Plays every answer, and gives the rows of each game. `next(rows, left)` chooses the guesses. */
async function playAll(left, next, rows = []) {
  const guess = await next(rows, left);
  const groups = new Map();
  for (const answer of left) {
    const marks = plainScore(guess, answer);
    groups.set(marks, [...(groups.get(marks) ?? []), answer]);
  }
  const games = [];
  for (const [marks, group] of groups) {
    const played = [...rows, { guess, marks }];
    games.push(...(group[0] === guess ? [played] : await playAll(group, next, played)));
  }
  return games;
}

/** The guess that makes the most groups; of equals, one that could win. */
async function greedyPlayer(lexicon) {
  const { cells, stride } = await fullTable(lexicon);
  const numbers = new Map(lexicon.words.map((word, number) => [word, number]));
  return (left) => {
    if (left.length < 3) return left[0];
    const set = left.map((word) => numbers.get(word));
    const seenBy = new Int32Array(243).fill(-1);
    let [best, most] = [0, 0];
    for (let guess = 0; guess < numbers.size; guess++) {
      let groups = 0;
      for (const answer of set) {
        const code = cells[guess * stride + answer];
        if (seenBy[code] !== guess) groups += code === 242 ? 1.5 : 1;
        seenBy[code] = guess;
      }
      if (groups > most) [best, most] = [guess, groups];
    }
    return lexicon.words[best];
  };
}

async function measureStrength(list, lexicon) {
  const coach = createCoach(list);
  const games = await playAll(list.answers, async (rows) => (await coach.suggest(rows)).guess);
  const opener = games[0][0].guess;
  const greedy = await greedyPlayer(lexicon);
  const greedyGames = await playAll(list.answers, (rows, left) => (rows.length ? greedy(left) : opener));
  const line = (name, played) => [
    `${name}, ${played.length} games from ${opener.toUpperCase()}: ${played.flat().length} guesses`,
    played.flat().length / played.length,
    'a game',
  ];
  return [line('Greedy', greedyGames), line('Coach', games)];
}

function print([name, value, unit, { atLeast, atMost } = {}]) {
  const digits = unit === 'a game' ? 4 : unit === 'ms' ? 0 : 1;
  const isMet = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const target = atLeast ? `at least ${atLeast}` : atMost && `at most ${atMost}`;
  const verdict = target ? `${isMet ? 'ok    ' : 'MISSED'} ${target}` : '';
  console.log(
    `${name.padEnd(56)} ${value.toFixed(digits).padStart(8)} ${unit.padEnd(16)}${verdict}`.trimEnd(),
  );
}

export async function benchCoach() {
  const list = loadEnglish();
  const lexicon = await runInSlices(buildLexicon(list.answers, list.guesses, english), {});
  console.log(`The coach, with ${lexicon.answerCount} answers and ${lexicon.words.length} guesses`);
  (await measureRates(lexicon)).forEach(print);
  (await measureStrength(list, lexicon)).forEach(print);
  for await (const line of measureInPage(list)) print(line);
}

// Plays every game of a list with the coach, and counts the guesses and the games lost.
import { readFileSync } from 'node:fs';
import { createCoach } from '../../lib/coach/index.js';
import { buildLexicon } from '../../lib/coach/lexicon.js';
import { buildTable } from '../../lib/coach/table.js';
import { DEFAULT_MAX_GUESSES } from '../../lib/core/jordle/limits.js';
import { scoreGuess } from '../../lib/core/jordle/score-guess.js';
import { english } from '../../lib/core/language/alphabet.js';
import { runInSlices } from '../../lib/core/slices.js';
import englishNotes from '../../lib/words/generated/coach-en.js';
import { plainSearch } from './plain-search.js';

/** A language with the same letters as English, for which the coach knows no offensive words. */
const UNFILTERED = 'la';

export const fullTable = (lexicon) =>
  runInSlices(buildTable(lexicon, [...lexicon.words.keys()], [...Array(lexicon.answerCount).keys()]), {});

export const lexiconOf = ({ answers, guesses }) =>
  runInSlices(buildLexicon(answers, guesses, english, englishNotes.offensive), {});

/** The guesses that the coach takes to find each word that is left, starting with `guess`. */
async function playAll(coach, difficulty, left, guess, rows = []) {
  const groups = new Map();
  for (const answer of left.filter((word) => word !== guess)) {
    const marks = scoreGuess(guess, answer);
    if (!groups.get(marks)?.push(answer)) groups.set(marks, [answer]);
  }
  const games = left.includes(guess) ? [rows.length + 1] : [];
  for (const [marks, group] of groups) {
    const played = [...rows, { guess, marks }];
    const next = await coach.suggest(played, { difficulty });
    games.push(...(await playAll(coach, difficulty, group, next.guess, played)));
  }
  return games;
}

async function* play(name, list, difficulty, opener, target) {
  const coach = createCoach(list);
  opener ??= (await coach.suggest([], { difficulty })).guess;
  const games = await playAll(coach, difficulty, list.answers, opener);
  const total = games.reduce((sum, guesses) => sum + guesses, 0);
  yield [
    `${name}, ${difficulty}: ${games.length} games from ${opener.toUpperCase()}`,
    total,
    'guesses',
    target,
  ];
  yield ['  mean', total / games.length, 'a game'];
  yield ['  lost', games.filter((guesses) => guesses > DEFAULT_MAX_GUESSES).length, 'games'];
}

/** Gives lines of `[name, value, unit, target]`, for the built-in English list. */
export async function* measureStrength(list) {
  const lexicon = await lexiconOf(list);
  const table = await fullTable(lexicon);
  const { guess } = await createCoach(list).suggest([]);
  const totals = new Map([1, 10, 100].map((width) => [width, plainSearch(table, lexicon, guess, width)]));
  yield* play('English', list, 'normal', guess, { atMost: totals.get(10) });
  for (const [width, total] of totals) yield [`  a plain search of the ${width} best`, total, 'guesses'];
  for (const difficulty of ['hard', 'ultra']) yield* play('English', list, difficulty);
}

const readWords = (file) => readFileSync(file, 'utf8').trim().toLowerCase().split(/\s+/);

/** The same for files of English words, with and without the refusal to offer offensive ones. */
export async function* measureFiles({ answers, guesses, opener }) {
  const list = { answers: readWords(answers), guesses: guesses ? readWords(guesses) : [] };
  for (const difficulty of ['normal', 'hard']) {
    yield* play('Any word', { ...list, lang: UNFILTERED }, difficulty, opener?.toLowerCase());
    yield* play('No offensive word', list, difficulty, opener?.toLowerCase());
  }
}

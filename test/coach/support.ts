import { choose, LIMITS } from '../../src/coach/choose.js';
import { buildLexicon } from '../../src/coach/lexicon.js';
import { LOST } from '../../src/coach/shortlist.js';
import { findBreach } from '../../src/core/jordle/difficulty.js';
import { markLetters } from '../../src/core/jordle/marks.js';
import { scoreGuess } from '../../src/core/jordle/score-guess.js';
import { english } from '../../src/core/language/alphabet.js';
import { pick } from '../../src/core/random.js';

/** Runs a generator to its end, without slices. */
export function finish(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export function madeUpWords(random, letters, length, count) {
  const words = new Set();
  while (words.size < count) words.add(Array.from({ length }, () => pick([...letters], random)).join(''));
  return [...words];
}

export const rowsFor = (answer, ...guesses) =>
  guesses.map((guess) => ({ guess, marks: scoreGuess(guess, answer) }));

/** The coach's first choice for some lists, and the total that it expects, with `LOST` for each game lost. */
export function solve(answers, guesses, difficulty = 'normal', { tries = Infinity, ...limits } = {}) {
  const lexicon = finish(buildLexicon(answers, guesses, english));
  const position = { fitting: [...answers.keys()], clues: [], difficulty, tries };
  const { guess, cost } = finish(choose(lexicon, position, { ...LIMITS, ...limits }));
  return { guess: lexicon.words[guess], total: cost };
}

export function groupsOf(guess, answers) {
  const groups = new Map();
  for (const answer of answers) {
    const marks = markLetters([...guess], [...answer]);
    groups.set(marks, [...(groups.get(marks) ?? []), answer]);
  }
  return groups;
}

export const obeys = (word, { guess, marks }, difficulty) =>
  !findBreach({ letters: [...guess], marks }, [...word], difficulty);

/** The fewest guesses in all that start with `guess`, by trying everything. */
export function exactTotalAfter(guess, answers, words, difficulty, tries = Infinity) {
  let total = answers.length;
  for (const [marks, group] of groupsOf(guess, answers)) {
    if (group[0] === guess) continue;
    if (group.length === answers.length) return Infinity;
    const allowed = words.filter((word) => obeys(word, { guess, marks }, difficulty));
    total += exactTotal(group, allowed, difficulty, tries - 1);
  }
  return total;
}

export function exactTotal(answers, words, difficulty, tries = Infinity) {
  if (!tries) return answers.length * (LOST + 1);
  if (answers.length < 3 && tries > 1) return 2 * answers.length - 1;
  return Math.min(...words.map((guess) => exactTotalAfter(guess, answers, words, difficulty, tries)));
}

/** A plain search of the `width` guesses that make the most groups. At width 1 it is the greedy choice. */
export function referenceSearch(answers, words, width) {
  const spelled = answers.map((answer) => [...answer]);
  const rows = words
    .map((word) => [...word])
    .map((guess) => spelled.map((answer) => markLetters(guess, answer)));
  const own = answers.map((answer) => words.indexOf(answer));
  const known = new Map();
  function totalOf(set) {
    if (set.length < 3) return 2 * set.length - 1;
    if (known.has(set.join())) return known.get(set.join());
    const canWin = new Set(set.map((answer) => own[answer]));
    const ranked = rows
      .map((row, guess) => [guess, new Set(set.map((answer) => row[answer])).size + canWin.has(guess) / 2])
      .sort((a, b) => b[1] - a[1]);
    let best = Infinity;
    for (const [guess] of ranked.slice(0, width)) {
      const groups = new Map();
      for (const answer of set.filter((other) => own[other] !== guess))
        groups.set(rows[guess][answer], [...(groups.get(rows[guess][answer]) ?? []), answer]);
      const sum = (cost) => [...groups.values()].reduce((all, group) => all + cost(group), set.length);
      if (sum(({ length }) => (length < set.length ? 2 * length - 1 : Infinity)) < best)
        best = Math.min(best, sum(totalOf));
    }
    known.set(set.join(), best);
    return best;
  }
  return totalOf([...answers.keys()]);
}

/** Guesses in all for a coach to find each of some answers, playing every game out. */
export async function playAll(coach, answers, rows = [], options = {}) {
  if (rows.length === options.maxGuesses) return answers.length * (LOST + 1);
  const { guess } = await coach.suggest(rows, options);
  let total = answers.length;
  for (const [marks, group] of groupsOf(guess, answers)) {
    if (group[0] !== guess) total += await playAll(coach, group, [...rows, { guess, marks }], options);
  }
  return total;
}

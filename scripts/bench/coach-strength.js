// Plays every game of a list with the coach, beside plain searches of several widths.
import { createCoach } from '../../lib/coach/index.js';
import { buildLexicon } from '../../lib/coach/lexicon.js';
import englishNotes from '../../lib/words/generated/coach-en.js';
import { runInSlices } from '../../lib/core/slices.js';
import { buildTable } from '../../lib/coach/table.js';
import { scoreGuess } from '../../lib/core/jordle/score-guess.js';
import { english } from '../../lib/core/language/alphabet.js';
import { seededRandom, shuffle } from '../../lib/core/random.js';
import { plainSearch } from './plain-search.js';

/** The public benchmark's size and opener. Its words are not ours, so our own stand in for them. */
const PUBLIC = { answers: 2315, opener: 'salet' };
const STAND_IN_SEEDS = ['1', '2', '3'];

export const fullTable = (lexicon) =>
  runInSlices(buildTable(lexicon, [...lexicon.words.keys()], [...Array(lexicon.answerCount).keys()]), {});

export const lexiconOf = ({ answers, guesses }) =>
  runInSlices(buildLexicon(answers, guesses, english, englishNotes.offensive), {});

/** Guesses in all for the coach to find each word that is left, starting with `guess`. */
async function playAll(coach, left, guess, rows = []) {
  const groups = new Map();
  for (const answer of left.filter((word) => word !== guess)) {
    const marks = scoreGuess(guess, answer);
    if (!groups.get(marks)?.push(answer)) groups.set(marks, [answer]);
  }
  let total = left.length;
  for (const [marks, group] of groups) {
    const played = [...rows, { guess, marks }];
    total += await playAll(coach, group, (await coach.suggest(played)).guess, played);
  }
  return total;
}

async function* compare(name, list, opener) {
  const lexicon = await lexiconOf(list);
  const table = await fullTable(lexicon);
  const [greedy, ten, hundred] = [1, 10, 100].map((width) => plainSearch(table, lexicon, opener, width));
  const total = await playAll(createCoach(list), list.answers, opener);
  const games = list.answers.length;
  yield [`${name}: ${games} games from ${opener.toUpperCase()}`, total / games, 'a game'];
  yield ['  the coach', total, 'guesses', { atMost: ten }];
  yield ['  greedy', greedy, 'guesses'];
  yield ['  a search of the 10 best', ten, 'guesses'];
  yield ['  a search of the 100 best', hundred, 'guesses'];
}

/** Gives lines of `[name, value, unit, target]`. */
export async function* measureStrength(list) {
  yield* compare('The English answers', list, (await createCoach(list).suggest([])).guess);
  const { words, answerCount } = await lexiconOf(list);
  const others = words.slice(answerCount).filter((word) => !/(s|ed)$/.test(word));
  for (const seed of STAND_IN_SEEDS) {
    const answers = [...list.answers, ...shuffle(others, seededRandom(seed))].slice(0, PUBLIC.answers);
    yield* compare(`Stand-in ${seed}`, { answers, guesses: list.guesses }, PUBLIC.opener);
  }
}

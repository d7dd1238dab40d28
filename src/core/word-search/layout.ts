// Lays out a word search. Seeds, links and printed sheets depend on the exact output of this and all that it calls.
import type { GridWord } from '../grids/grid-word.js';
import type { GridWords } from '../grids/words.js';
import { isLetter } from '../language/alphabet.js';
import { MAX_TILES, MIN_TILES } from '../language/playable.js';
import { seededRandom } from '../random.js';
import type { Work } from '../slices.js';
import { Canvas, toTrie } from './canvas.js';
import { fill, letterBag } from './filler.js';
import { offensiveWords } from './offensive.js';
import { type Candidate, findInsides, placeWords, type Placing } from './place.js';
import type { WordSearch } from './puzzle.js';
import { type Directions, MAX_SIZE, MIN_SIZE } from './settings.js';

/** How many of `STEPS` each setting allows. */
export const DIRECTION_COUNTS: Record<Directions, number> = { easy: 2, medium: 4, hard: 8 };
/** The tries at each size, times the number of words: a short list can afford many. */
const EFFORT = 400;
const MAX_TRIES = 40;
/** The rows that a grid may gain for its directions to be mixed, once all words fit and it is square. */
const ROWS_FOR_MIXING = 2;

export interface LayoutOptions {
  readonly seed: string;
  readonly directions: Directions;
  readonly size?: number;
}

type Shape = readonly [height: number, width: number];

/**
 * The grids to try, smallest first. They are square unless one long word makes them wider, and have ten cells
 * for every nine letters, so that some filler is left.
 */
function shapesFor(letters: number, longest: number): Shape[] {
  const shapes: Shape[] = [];
  for (let height = MIN_SIZE; height <= MAX_SIZE; height++) {
    const width = Math.max(height, longest);
    if ((9 * height * width >= 10 * letters && 5 * height >= 3 * width) || height === MAX_SIZE)
      shapes.push([height, width]);
  }
  return shapes;
}

/** The words that could fit, longest first. */
function* toCandidates(words: readonly GridWord[], room: number): Work<Map<GridWord, Candidate>> {
  const candidates = new Map<GridWord, Candidate>();
  for (const word of [...words].sort((a, b) => b.letters.length - a.letters.length)) {
    const { letters } = word;
    if (letters.length < MIN_TILES || letters.length > room || !letters.every(isLetter)) continue;
    candidates.set(word, { letters, insides: findInsides(letters, [...candidates.values()]) });
    yield;
  }
  return candidates;
}

const faultsOf = ({ crowdedOut, isMixed }: Placing): number => 2 * crowdedOut + Number(!isMixed);

export function* layOut(
  { words, alphabet }: GridWords,
  { seed, directions, size }: LayoutOptions,
): Work<WordSearch> {
  const random = seededRandom(`word-search:${seed}`);
  const byWord = yield* toCandidates(words, Math.min(size ?? MAX_TILES, MAX_TILES));
  const candidates = [...byWord.values()];
  if (!candidates.length) return { rows: [], words: [], unplaced: words };
  const guarded = toTrie([...offensiveWords(alphabet), ...candidates.map(({ letters }) => letters.join(''))]);
  const letters = candidates.flatMap((word) => (word.insides.length ? [] : word.letters));
  const tries = Math.min(MAX_TRIES, Math.ceil(EFFORT / candidates.length));

  function* bestOn([height, width]: Shape): Work<Placing> {
    const isTight = 2 * letters.length > height * width;
    const options = { directions: DIRECTION_COUNTS[directions], isTight, random };
    const attempt = (): Work<Placing> => placeWords(new Canvas(height, width, guarded), candidates, options);
    let best = yield* attempt();
    for (let tried = 1; tried < tries && faultsOf(best); tried++) {
      const next = yield* attempt();
      if (faultsOf(next) < faultsOf(best)) best = next;
    }
    return best;
  }

  const longest = candidates[0].letters.length;
  const [smallest, ...larger]: Shape[] = size ? [[size, size]] : shapesFor(letters.length, longest);
  let best = yield* bestOn(smallest);
  let spareRows = ROWS_FOR_MIXING;
  for (const shape of larger) {
    if (!faultsOf(best) || (!best.crowdedOut && shape[0] > longest && !spareRows--)) break;
    const next = yield* bestOn(shape);
    if (faultsOf(next) < faultsOf(best)) best = next;
  }
  yield* fill(best.canvas, letterBag(letters, alphabet), random);

  const lines = words.map((word) => {
    const candidate = byWord.get(word);
    return candidate && best.lines.get(candidate);
  });
  return {
    rows: best.canvas.rows,
    words: lines.flatMap((line, at) => (line ? [{ ...words[at], ...line }] : [])),
    unplaced: words.filter((_, at) => !lines[at]),
  };
}

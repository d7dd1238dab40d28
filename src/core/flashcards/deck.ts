import { checkAnswer, type CheckOptions, type Verdict } from '../answers/check-answer.js';
import { fingerprint } from '../fingerprint.js';
import type { Accents } from '../language/spelling.js';
import type { Entry } from '../lists/entry.js';
import { seededRandom } from '../random.js';
import { cluesOf, groupRows, meaningsOf, toAnswer, toCard, writtenOf } from './cards.js';
import { isFormula, shapeOf, toKeyboard, withoutSpaces } from './formulas.js';
import { chooseOptions, type Sides } from './options.js';
import { answerOf } from './plan.js';
import type { Card, Deck, Side } from './state.js';

export interface DeckOptions {
  readonly wordLang: string;
  readonly clueLang: string;
  readonly accents?: Accents;
}

const VERDICTS: readonly Verdict[] = ['right', 'accent', 'close', 'wrong'];

/** Without case, accents, spaces or punctuation. Two texts that the judge could take for one are equal in this. */
const bare = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}\p{P}\s]/gu, '') || text;

const formsOf = ({ word, also = [] }: Entry): string[] => [word, ...also];

/** A formula must also have its minus signs and brackets in their places. */
function check(text: string, answer: Entry, options: CheckOptions): Verdict {
  if (!isFormula(answer.word)) return checkAnswer(text, answer, options);
  const forms = formsOf(answer).filter((form) => shapeOf(form) === shapeOf(text));
  const [word, ...also] = forms.map(withoutSpaces);
  return word ? checkAnswer(withoutSpaces(text), { word, also }, options) : 'wrong';
}

/** Everything that is right for one side of a card. */
export function answersTo(card: Card, side: Side): Entry[] {
  const own = side === 'word' ? [card.entry] : card.clue.split('; ').flatMap(meaningsOf).map(toAnswer);
  const written = answerOf(card, side);
  return [...own, { word: written }, { word: toKeyboard(written) }];
}

/** Only what a lesson needs is worked out, so that a long list opens as soon as a short one. */
export function createDeck(entries: readonly Entry[], { wordLang, clueLang, accents }: DeckOptions): Deck {
  const groups = groupRows(entries);
  const cards: Card[] = [];
  const keys: string[] = [];
  const card = (index: number): Card => (cards[index] ??= toCard(groups[index]));
  let byClue: Map<string, number[]> | undefined;

  /** The other cards with the same clue, and no picture to tell them apart. */
  function twinsOf(index: number): number[] {
    const nameOf = (rows: readonly Entry[]): string =>
      `${cluesOf(rows).join('; ').toLowerCase()}\n${rows[0].image ?? ''}`;
    if (!byClue) {
      const found = (byClue = new Map<string, number[]>());
      groups.forEach(
        (rows, other) => found.get(nameOf(rows))?.push(other) ?? found.set(nameOf(rows), [other]),
      );
    }
    return card(index).clue ? (byClue.get(nameOf(groups[index])) ?? []) : [];
  }

  const sidesOf =
    (side: Side) =>
    (index: number): Sides => {
      const own = card(index);
      const texts = (of: Side): string[] =>
        answersTo(own, of)
          .flatMap(formsOf)
          .filter(Boolean)
          .map((text) => `${of} ${bare(text)}`);
      return {
        text: answerOf(own, side),
        marks: [...texts('word'), ...texts('clue'), ...(own.entry.image ? [own.entry.image] : [])],
      };
    };

  return {
    size: groups.length,
    name: fingerprint(groups.map(([{ word }]) => word).join('\n')),
    card,
    // The same for a word as any game gives it: with or without its brackets, in any case.
    keyOf: (index) => (keys[index] ??= `w:${toAnswer(writtenOf(groups[index][0])).word.toLowerCase()}`),

    judge(index, side, text, isHeard) {
      const options = { lang: side === 'word' ? wordLang : clueLang, accents };
      const verdicts = (of: number): Verdict[] =>
        answersTo(card(of), side).map((answer) => check(text, answer, options));
      const own = verdicts(index);
      const isTwin = (): boolean =>
        side === 'word' && !isHeard && twinsOf(index).some((twin) => verdicts(twin).includes('right'));
      return own.includes('right') || isTwin()
        ? 'right'
        : (VERDICTS.find((verdict) => own.includes(verdict)) ?? 'wrong');
    },

    optionsFor: (index, side, seed) => chooseOptions(index, groups.length, sidesOf(side), seededRandom(seed)),
  };
}

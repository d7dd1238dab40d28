import { isOver } from './grid.js';
import type { Round, Rules, UseHint } from './state.js';

/** What the next press of Hint is for. `repeat`: there is nothing new to say. `spent`: no hint is left. */
export type WantedHint =
  | { readonly kind: 'letter'; readonly place: number }
  | { readonly kind: 'count' | 'word' | 'repeat' | 'spent' };

/** The places where no row has had the right letter. */
const unknownPlaces = ({ answer, rows }: Round): number[] =>
  [...answer.keys()].filter((place) => !rows.some(({ marks }) => marks[place] === 'g'));

/** The places that hints have shown, and that the player has yet to use. */
export const shownPlaces = (round: Round): number[] =>
  unknownPlaces(round).filter((place) => round.revealed?.includes(place));

/**
 * On own words: a letter. On built-in words: first the number of words that fit, then a guess. That number alone
 * is not worth a hint on an empty grid, nor worth the last one, so there the guess comes at once.
 */
export function wantedHint(round: Round, { source, hints }: Rules): WantedHint {
  const place = unknownPlaces(round).find((other) => !round.revealed?.includes(other));
  const letter = place === undefined ? undefined : ({ kind: 'letter', place } as const);
  const givesCount = !round.advice && round.rows.length && hints - round.hints > 1;
  const advice = round.advice?.word ? undefined : ({ kind: givesCount ? 'count' : 'word' } as const);
  const wanted = source.builtIn ? advice : letter;
  if (!wanted) return { kind: 'repeat' };
  return round.hints < hints ? wanted : { kind: 'spent' };
}

/** The round with what a hint has shown, if there is a hint to spend. */
export function spendHint(round: Round, { place, advice }: UseHint, rules: Rules): Round | undefined {
  if (isOver(round) || round.hints >= rules.hints) return undefined;
  const learned =
    place === undefined
      ? { advice: { ...round.advice, ...advice } }
      : { revealed: [...(round.revealed ?? []), place] };
  return { ...round, ...learned, hints: round.hints + 1 };
}

import { html } from 'lit';
import { isOver } from '../../../core/jordle/grid.js';
import type { Round } from '../../../core/jordle/state.js';
import {
  addGuessToAdversary,
  adversaryMode,
  sourceForAdversary,
  wantedAdversaryHint,
} from '../../../core/jordle/variants/adversary.js';
import { toTiles } from '../../../core/language/alphabet.js';
import { coachMessages } from '../../../i18n/en/coach.js';
import { variantMessages } from '../../../i18n/en/variants.js';
import { fail } from '../../../platform/problem.js';
import { addStyles } from '../../shared/sheets.js';
import type { GameContext } from '../context.js';
import type { LoadedWords } from '../loaded-words.js';
import { adversaryStyles } from './adversary.styles.js';
import { playAgain, refuse, reword, type Variant, warnOfShortage, withKeysFor } from './support.js';

/** So many words fit on one keyboard, in a script with many letters. */
const WORDS_ON_KEYS = 8;

const countLeft = ({ puzzle }: Round): number => puzzle.candidates?.length ?? 1;

/** `adversary`. */
export function loadAdversary(game: GameContext, words: LoadedWords): Variant {
  const { host } = game;
  const { mode, seed } = host.settings;
  const t = host.localizer.for({ ...variantMessages, ...coachMessages });
  const source = sourceForAdversary(words.source);
  if (mode === 'daily' && !source.builtIn) {
    const message = 'The adversary plays a whole list at once, which would give away the days to come.';
    fail({ code: 'invalid-attribute', attribute: 'adversary', message });
  }
  if (mode !== 'random') refuse(host, 'mode', `mode="${mode}"`, 'The adversary chooses no word.');
  warnOfShortage(host, source, 'adversary');
  const describeLeft = (round: Round): string => t('wordsFit', { count: countLeft(round) });

  function renderRemaining(round: Round): unknown {
    // A guess divides the words, so the bar shows the logarithm.
    const share =
      round.phase === 'won' ? 0 : Math.log(countLeft(round) + 1) / Math.log(source.entries.length + 1);
    return html`<p part="remaining" id="clue" class=${round.phase} .style=${`--_left:${Math.min(1, share)}`}>
      ${describeLeft(round)}
    </p>`;
  }

  return {
    ...words,
    source,
    mode: adversaryMode(source, seed, `${Math.random()}`),
    rules: { addGuess: addGuessToAdversary },
    seriesSuffix: ':adversary',
    view(round) {
      const first = round.puzzle.candidates?.slice(0, WORDS_ON_KEYS).map(({ entry }) => entry.word) ?? [];
      addStyles(host.element, adversaryStyles);
      // No word is chosen, so none has its clue shown.
      return { ...words.view?.(withKeysFor(round, first, source)), clue: renderRemaining(round) };
    },
    t: reword(game, {
      jordleTagline: () => t('adversaryTagline'),
      row: (round, usual) => (isOver(round) ? usual : `${usual}. ${describeLeft(round).replace(/\.$/, '')}`),
    }),
    hints: {
      wanted: wantedAdversaryHint,
      async advise({ rows, alphabet }, coach, options) {
        const { guess } = await coach.suggest(rows, options);
        // The coach knows no gaps.
        const entry = source.entries.find(({ word }) => toTiles(word, alphabet).join('') === guess);
        return { word: entry?.word ?? guess };
      },
    },
    help: () => html`<p><b>${t('helpAdversary')}</b></p>`,
    shareName: () => `(${t('adversary')})`,
    againLabel: () => playAgain(host),
  };
}

import { snapshot } from '../../core/freeze.js';
import type { Breach } from '../../core/jordle/difficulty.js';
import { toRow } from '../../core/jordle/row.js';
import { isOver, type Refusal } from '../../core/jordle/grid.js';
import { identify } from '../../core/jordle/puzzle.js';
import type { GameEvent, Round } from '../../core/jordle/state.js';
import type { Statistics } from '../../core/jordle/statistics.js';
import { toCapitals } from '../../core/language/alphabet.js';
import { describeRow } from '../jordle-grid/describe-row.js';
import type { JordleGrid } from '../jordle-grid/jordle-grid.js';
import { differentFrom } from '../shared/game-host.js';
import type { GameContext, JordleHost } from './context.js';

/** Tells the page and the player what has happened: by DOM events, announcements and the alert line. */
export class Reporter {
  /** Why the last guess was refused. It stays until the next key. */
  alert = '';
  /** Comes with the rules of hard and ultra. */
  declare explainBreach?: (host: JordleHost, breach: Breach, letter: string) => string;
  #lastAlert = '';
  #stats?: Statistics;
  readonly #game: GameContext;

  constructor(game: GameContext) {
    this.#game = game;
  }

  report(event: GameEvent, round: Round): void {
    const { host, t, saving, results } = this.#game;
    const { puzzle, rows, maxGuesses } = round;
    const row = rows.length;
    switch (event.type) {
      case 'start':
        return host.emit('start', {
          wordLength: round.answer.length,
          maxGuesses,
          resumed: row > 0,
          ...identify(puzzle),
        });
      case 'guess': {
        const letters = event.row.tiles.map((tile) => toCapitals(tile, round.alphabet.lang));
        const triesLeft = isOver(round) ? '' : t('triesLeft', { count: maxGuesses - row });
        // Before any listener can change the series.
        if (isOver(round)) this.#stats = saving.value?.statistics;
        host.announce(`${describeRow(t, row, letters, event.row.marks)}. ${triesLeft}`);
        return host.emit('guess', { ...toRow(event.row), row });
      }
      case 'refused': {
        const { guess, refusal } = event;
        const message = this.explain(refusal, guess, round);
        if (refusal.reason === 'closed') return;
        this.alert = this.#lastAlert = differentFrom(this.#lastAlert, message);
        host.find<JordleGrid>('jordle-grid')?.shake();
        return host.emit('invalid', { guess, reason: refusal.reason, message });
      }
      case 'end':
        void results.load().then((loaded) => loaded.report(round));
        return host.emit(
          'end',
          snapshot({
            won: round.phase === 'won',
            answer: puzzle.word,
            answers: puzzle.answers,
            rows: rows.map(toRow),
            stats: this.#stats,
            ...identify(puzzle),
          }),
        );
      case 'listEnd':
        return host.emit('list-end', snapshot({ results: event.results }));
    }
  }

  /** Why a guess was refused. */
  explain(refusal: Refusal, guess: string, { answer, alphabet: { lang } }: Round): string {
    const { t, host } = this.#game;
    switch (refusal.reason) {
      case 'length':
        return t('wrongLength', { count: answer.length });
      case 'letters':
        return t(refusal.isForeign ? 'otherLayout' : 'notLetters');
      case 'dictionary':
        return t('notAWord', { word: toCapitals(guess, lang) });
      case 'difficulty':
        return `${this.explainBreach?.(host, refusal.breach, toCapitals(refusal.breach.letter, lang))}`;
      case 'closed':
        return t('gameOver');
    }
  }
}

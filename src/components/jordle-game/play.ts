import { differentFrom } from '../shared/game-host.js';
import { snapshot } from '../../core/freeze.js';
import {
  checkGuess,
  eraseTile,
  type Game,
  gamePhase,
  playGuess,
  type Refusal,
  typeText,
  wordLength,
} from '../../core/jordle/game.js';
import { InvalidGuessException, type InvalidReason } from '../../core/jordle/invalid-guess.js';
import { isWin } from '../../core/jordle/marks.js';
import { identify, type Puzzle } from '../../core/jordle/puzzle.js';
import { english, graphemes, toCapitals, toLower, toTiles } from '../../core/language/alphabet.js';
import { describeRow } from '../jordle-grid/describe-row.js';
import type { GridRow, JordleGrid } from '../jordle-grid/jordle-grid.js';
import type { Session } from './session.js';

interface Guess {
  readonly word: string;
  readonly resolve: (marks: string) => void;
  readonly reject: (error: InvalidGuessException) => void;
}

/** Applies keys and guesses to the game in order, and holds them while the puzzle loads. */
export class Play {
  /** Why the last guess was refused. It stays until the next key. */
  alert = '';
  #lastAlert = '';
  #draft = '';
  #waiting: (string | Guess)[] = [];
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  /** The row being typed. While the puzzle loads, that is the keys up to the first Enter. */
  get draft(): string {
    let draft = this.#draft;
    for (const input of this.#waiting) {
      if (typeof input !== 'string' || input === 'Enter') break;
      draft = this.#edit(draft, input);
    }
    return draft;
  }

  /** What the grid shows. The winning row has the answer's own spelling, accents and all. */
  get rows(): GridRow[] {
    const { game, isOver } = this.#session;
    const rows = (game?.rows ?? []).map((row) =>
      game && isWin(row.marks) ? { ...row, guess: toTiles(game.answer, game.alphabet).join('') } : row,
    );
    return isOver ? rows : [...rows, { guess: this.draft }];
  }

  get #grid(): JordleGrid | null | undefined {
    return this.#session.shell.find<JordleGrid>('jordle-grid');
  }

  /** Whether the player has submitted a word that must wait for the puzzle. */
  get isHeld(): boolean {
    return this.#waiting.includes('Enter');
  }

  /** Takes `Enter`, `Backspace`, text, or a whole guess. */
  send(input: string | Guess): void {
    const session = this.#session;
    // The settings or the date may have changed since the last render.
    if (session.shell.host.isUpdatePending) session.advance();
    session.dealer?.watch?.();
    this.#waiting.push(input);
    this.drain();
    if (this.#waiting.length) session.shell.update();
  }

  /** Forgets what was typed. A program's guesses still wait for the next puzzle. */
  clear(): void {
    this.#draft = this.alert = '';
    this.#waiting = this.#waiting.filter((input) => typeof input !== 'string');
  }

  /** Another copy of the game has filled the row that was being typed. */
  dropDraft(): void {
    this.#draft = '';
  }

  drain(): void {
    const session = this.#session;
    const { problem } = session.loader;
    if (problem) {
      // Keys are kept for the retry, but a promise must not hang on a click that may never come.
      this.#waiting = this.#waiting.filter(
        (input) =>
          typeof input === 'string' || input.reject(new InvalidGuessException('closed', problem.message)),
      );
    }
    // Listeners may restart the game or change its settings, so each turn of the loop looks again.
    while (this.#waiting.length && (session.phase === 'playing' || session.isOver)) {
      const input = this.#waiting.shift() as string | Guess;
      const { alert } = this;
      this.alert = '';
      if (typeof input !== 'string') {
        const result = this.#submit(input.word);
        if (typeof result === 'string') input.resolve(result);
        else input.reject(result);
      } else if (input === 'Enter') this.#submit(this.#draft);
      else if (!session.isOver) {
        this.#draft = this.#edit(this.#draft, input);
        // A letter changes nothing but the grid, so the rest of the game is not drawn again.
        const grid = this.#grid;
        if (grid) grid.rows = this.rows;
        if (!alert) continue;
      }
      session.shell.update();
    }
  }

  #edit(draft: string, key: string): string {
    const { game, tiles } = this.#session;
    const alphabet = game?.alphabet ?? english;
    if (key === 'Backspace') return eraseTile(draft, alphabet);
    return typeText(draft, key, tiles, alphabet);
  }

  #submit(word: string): string | InvalidGuessException {
    const session = this.#session;
    const { shell, t } = session;
    const before = session.game as Game;
    const { dealer } = session;
    const saving = session.saving.value;
    const puzzle = session.puzzle as Puzzle;
    const refusal = checkGuess(before, word, session.rules);
    const typed = toLower(word, before.alphabet);
    if (refusal) return this.#refuse(typed, refusal.reason, this.#explain(before, typed, refusal));

    session.progress.difficulty = session.difficulty;
    const game = (session.game = playGuess(before, word));
    const { rows, answer, alphabet, maxGuesses } = game;
    const row = rows.length;
    const { guess, marks } = rows[row - 1];
    const phase = gamePhase(game);
    const triesLeft = phase === 'playing' ? t('triesLeft', { count: maxGuesses - row }) : '';
    this.#draft = '';
    shell.announce(
      `${describeRow(t, row, graphemes(toCapitals(guess, alphabet.lang)), marks)}. ${triesLeft}`,
    );
    void saving?.sync();
    const stats = phase === 'playing' ? undefined : saving?.statistics;
    shell.emit('guess', { guess, marks, row });
    if (phase !== 'playing') {
      shell.emit('end', snapshot({ won: phase === 'won', answer, rows, stats, ...identify(puzzle) }));
      dealer?.ended?.(puzzle, game);
    }
    return marks;
  }

  #refuse(guess: string, reason: InvalidReason, message: string): InvalidGuessException {
    const { shell } = this.#session;
    if (reason !== 'closed') {
      this.alert = this.#lastAlert = differentFrom(this.#lastAlert, message);
      this.#grid?.shake();
      shell.emit('invalid', { guess, reason, message });
    }
    return new InvalidGuessException(reason, message);
  }

  #explain(game: Game, guess: string, refusal: Refusal): string {
    const { t, rules } = this.#session;
    switch (refusal.reason) {
      case 'length':
        return t('wrongLength', { count: wordLength(game) });
      case 'letters':
        return t('notLetters');
      case 'dictionary':
        return t('notAWord', { word: toCapitals(guess, game.alphabet.lang) });
      case 'difficulty':
        return `${rules.explain?.(refusal.breach, toCapitals(refusal.breach.letter, game.alphabet.lang))}`;
      case 'closed':
        return t('gameOver');
    }
  }
}

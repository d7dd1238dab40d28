import type { ReactiveController } from 'lit';
import { SaveStore } from '../shared/saving/save-store.js';
import { type Game, gamePhase } from '../../core/jordle/game.js';
import type { Puzzle, WordSource } from '../../core/jordle/puzzle.js';
import { type Result, type Statistics, summarize } from '../../core/jordle/statistics.js';
import { fingerprint } from '../../core/fingerprint.js';
import { jordleFormat, type SavedJordle } from '../../core/saves/jordle.js';
import { clock } from '../../platform/clock.js';
import type { Session } from './session.js';

/** A daily game that was being played this recently is resumed even though its day is over. */
const GRACE_MS = 3_600_000;

const listNames = new WeakMap<WordSource, string>();

/** Tells own lists apart. Built-in words go by their length alone, so that editing them loses no game. */
function nameOf(stock: WordSource): string {
  const words = (): string =>
    stock.builtIn ? `${[...stock.builtIn[0].word].length}` : stock.entries.map(({ word }) => word).join();
  if (!listNames.has(stock)) listNames.set(stock, fingerprint(words()));
  return listNames.get(stock) as string;
}

/** Saves and resumes a session's game, and keeps its statistics and the player's preferences. */
export default class Saving implements ReactiveController {
  readonly vault: SaveStore<Result, SavedJordle>;
  readonly #session: Session;
  /** The first puzzle that a dealer dealt. Only that one gives way to a saved game; later ones replace it. */
  #first?: { dealer: unknown; puzzle: Puzzle };
  #savedAs = '';

  constructor(session: Session) {
    this.#session = session;
    this.vault = new SaveStore(session.shell, jordleFormat, () => void this.sync());
    session.shell.host.addController(this);
  }

  get statistics(): Statistics {
    const { dealer, shell } = this.#session;
    return summarize(
      Object.values(this.vault.record.results),
      shell.settings.maxGuesses,
      dealer?.lastDue?.(),
    );
  }

  hostUpdate(): void {
    void this.sync();
  }

  /** Brings the game and the record into step. Resolves once the store has been read. */
  sync(): Promise<void> | undefined {
    const { shell, stock, dealer, puzzle } = this.#session;
    if (!stock) return;
    const { mode, heading = 'Jordle' } = shell.settings;
    const read = this.vault.open(`${mode}:${heading}:${this.#session.wordLang.toLowerCase().split('-')[0]}`);
    Object.assign(shell.preferences, this.vault.record.preferences);
    if (puzzle && puzzle.kind !== 'practice') {
      if (this.#first?.dealer !== dealer) this.#first = { dealer, puzzle };
      this.#save();
      this.#resume();
    }
    return read;
  }

  /** The saved game of a dated puzzle. */
  savedOn(puzzle: Puzzle): SavedJordle | undefined {
    return this.vault.record.games[this.#slotOf(puzzle)];
  }

  #slotOf({ date, word, kind }: Puzzle): string {
    const { stock, shell } = this.#session;
    const { seed = '', maxGuesses } = shell.settings;
    // Copies of a dated puzzle share a slot, which keeps them in step.
    if (date) return `${date}:${fingerprint(word)}:${maxGuesses}`;
    return this.vault.claim(`${kind}:${nameOf(stock as WordSource)}:${fingerprint(seed)}:${maxGuesses}`);
  }

  /** Follows the record's copy of the game in hand; or takes up another game if nothing has been played yet. */
  #resume(): void {
    const session = this.#session;
    const { progress, dealer } = session;
    const { rows } = session.game as Game;
    const dealt = session.puzzle as Puzzle;
    const isUntouched = this.#first?.puzzle === dealt && !rows.length && !progress.hints;
    const lateDate =
      dealt.kind === 'archive' ? dealt.date : isUntouched && !this.savedOn(dealt) && dealer?.lastDue?.();
    const current = (lateDate && this.#stillLive(lateDate)) || dealt;
    const saved = this.savedOn(current);
    if (!saved) return;
    const { id, guesses, difficulty, hints, revealed } = saved;
    const isSameGame = id === (dealt.date ?? progress.id);
    const hasSameRows = guesses.join() === rows.map(({ guess }) => guess).join();
    if (isSameGame ? hasSameRows && hints === progress.hints : !isUntouched) return;

    const puzzle = isSameGame || current.date ? current : this.#puzzleOf(saved);
    const game = puzzle && fingerprint(puzzle.word) === saved.answer && session.replay(puzzle, guesses);
    if (!game) return;
    if (!isSameGame) session.lay(puzzle);
    if (!hasSameRows) session.play.dropDraft();
    session.puzzle = puzzle;
    session.game = game;
    session.progress = { id, difficulty, hints, revealed };
    // A game that was played ahead of its day, in a preview, is saved again so that it counts now.
    this.#savedAs = saved.kind === 'archive' && puzzle.kind === 'daily' ? '' : this.#describe();
    session.shell.update();
  }

  /** A past day's puzzle, as a daily, if its game was begun before midnight and left only a short while ago. */
  #stillLive(date: string): Puzzle | undefined {
    const { dealer, shell } = this.#session;
    const puzzle = dealer?.on?.(date);
    const saved = puzzle && this.savedOn(puzzle);
    const isLive = saved?.kind === 'daily' && !saved.over && clock.now() - saved.at < GRACE_MS;
    return isLive && !shell.settings.date ? puzzle : undefined;
  }

  #puzzleOf({ kind, answer, seed, turn, results = [] }: SavedJordle): Puzzle | undefined {
    const { entries, builtIn = [] } = this.#session.stock as WordSource;
    if (kind === 'list') return this.#session.dealer?.following?.(results);
    const entry = [...entries, ...builtIn].find(({ word }) => fingerprint(word) === answer);
    return entry && { word: entry.word, clue: entry.clue, kind, seed, turn };
  }

  /** Changes whenever there is something new to save. */
  #describe(): string {
    const { progress, game } = this.#session;
    return [this.vault.key, progress.id, progress.hints, game?.rows.length].join();
  }

  #save(): void {
    const { vault } = this;
    const { progress, dealer } = this.#session;
    const puzzle = this.#session.puzzle as Puzzle;
    const game = this.#session.game as Game;
    const { kind, date, seed, turn, results } = puzzle;
    const guesses = game.rows.map(({ guess }) => guess);
    // An empty game is saved only to replace one that Restart or Next has left behind.
    const replacesOne = !date && this.#first?.puzzle !== puzzle && this.savedOn(puzzle);
    if (!(guesses.length || progress.hints || replacesOne) || this.#savedAs === this.#describe()) return;
    this.#savedAs = this.#describe();

    const id = date ?? progress.id;
    const at = vault.now;
    const phase = gamePhase(game);
    const over = phase !== 'playing';
    const saved = {
      ...progress,
      at,
      id,
      kind,
      answer: fingerprint(puzzle.word),
      guesses,
      over,
      seed,
      turn,
      results,
    };
    const result = {
      at,
      won: phase === 'won',
      guesses: guesses.length,
      date,
      previous: date && dealer?.lastDue?.(date),
    };
    const counts = over && kind !== 'archive';
    vault.write({ games: { [this.#slotOf(puzzle)]: saved }, results: counts ? { [id]: result } : {} });
  }
}

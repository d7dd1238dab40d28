import type { ReactiveController } from 'lit';
import { Loader } from '../../controllers/loader.js';
import {
  createGame,
  DEFAULT_WORD_LENGTH,
  type Game,
  gamePhase,
  type GuessRules,
  wordLength,
} from '../../core/jordle/game.js';
import { dealRandom, identify, type Puzzle, type Stock } from '../../core/jordle/puzzle.js';
import { watch } from '../../core/settings.js';
import { jordleMessages } from '../../i18n/en/jordle.js';
import type { JordlePhase } from './events.js';
import { Play } from './play.js';
import { loadDictionary, loadStock } from './stock.js';
import type { JordleShell, JordleText } from './types.js';

/** Keeps a puzzle on the table: loads what the settings ask for, and deals. `Play` takes the player's input. */
export class Session implements ReactiveController {
  readonly shell: JordleShell;
  readonly t: JordleText;
  readonly play: Play;
  stock?: Stock;
  puzzle?: Puzzle;
  game?: Game;
  rules: GuessRules = {};
  readonly loader: Loader;
  readonly #hasChanged = watch();
  #dictionaryKey = '';
  #started = false;

  constructor(shell: JordleShell) {
    this.shell = shell;
    this.t = shell.localizer.for(jordleMessages);
    this.play = new Play(this);
    this.loader = new Loader(
      shell,
      (isCurrent) => this.#loadMissing(isCurrent),
      () => this.advance(),
    );
    shell.host.addController(this);
  }

  get phase(): JordlePhase {
    if (this.loader.problem) return 'error';
    if (this.shell.welcoming) return 'welcome';
    return this.game && !this.loader.isBusy ? gamePhase(this.game) : 'loading';
  }

  /** Tiles in a row: a guess until the puzzle has loaded. */
  get tiles(): number {
    return this.game ? wordLength(this.game) : DEFAULT_WORD_LENGTH;
  }

  get isOver(): boolean {
    return this.phase === 'won' || this.phase === 'lost';
  }

  hostUpdate(): void {
    this.sync();
  }

  hostUpdated(): void {
    this.advance();
  }

  /** Starts to load whatever changed settings call for. */
  sync(): void {
    const { answer, seed, maxGuesses } = this.shell.settings;
    const { loader } = this;
    if (this.#hasChanged(answer, seed, maxGuesses)) {
      if (this.game) this.play.clear();
      this.stock = this.puzzle = this.game = undefined;
      loader.start();
    } else if (!loader.isBusy && !loader.problem && this.#wantedDictionary !== this.#dictionaryKey)
      loader.start();
  }

  restart(): void {
    this.sync();
    this.play.clear();
    if (this.stock) this.#deal(this.stock);
    if (this.loader.problem?.retry) this.loader.start();
    this.advance();
    this.shell.update();
  }

  /** Starts a game that is ready, and plays the input that waited for it. */
  advance(): void {
    this.sync();
    const { game, puzzle } = this;
    if (game && puzzle && !this.#started && (this.phase === 'playing' || this.isOver)) {
      this.#started = true;
      const { maxGuesses } = game;
      this.shell.emit('start', {
        wordLength: wordLength(game),
        maxGuesses,
        resumed: false,
        ...identify(puzzle),
      });
    }
    this.play.drain();
  }

  async #loadMissing(isCurrent: () => boolean): Promise<void> {
    const stock = this.stock ?? (await loadStock(this.shell, this.t));
    if (!isCurrent()) return;
    this.stock = stock;
    const game = this.game ?? this.#deal(stock);
    const key = this.#wantedDictionary;
    const words = key ? await loadDictionary(game.alphabet, wordLength(game)) : undefined;
    if (!isCurrent()) return;
    this.#dictionaryKey = key;
    this.rules = { isWord: words && ((word): boolean => words.has(word)) };
  }

  /** Names the dictionary that this game needs; empty for none. */
  get #wantedDictionary(): string {
    const { dictionary } = this.shell.settings;
    const isOn = dictionary === 'on' || (dictionary === 'auto' && this.stock?.builtIn);
    return isOn && this.game ? `${this.game.alphabet.lang}-${wordLength(this.game)}` : '';
  }

  #deal({ entries, alphabet }: Stock): Game {
    const { seed, maxGuesses } = this.shell.settings;
    this.puzzle = dealRandom(entries, seed ?? this.puzzle?.seed ?? `${Math.random()}`, this.puzzle);
    this.#started = false;
    return (this.game = createGame(this.puzzle.word, { maxGuesses, alphabet }));
  }
}

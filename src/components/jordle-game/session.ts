import type { ReactiveController } from 'lit';
import { Feature } from '../shared/feature.js';
import { Loader } from '../shared/loader.js';
import type { Difficulty } from '../../core/jordle/difficulty.js';
import {
  checkGuess,
  createGame,
  type Game,
  gamePhase,
  playGuess,
  wordLength,
} from '../../core/jordle/game.js';
import { identify, type Puzzle, type WordSource } from '../../core/jordle/puzzle.js';
import { watch } from '../../core/watch.js';
import { jordleMessages } from '../../i18n/en/jordle.js';
import { afterPaint, withTimeout, importFresh } from '../../platform/lazy.js';
import { registry } from '../../platform/registry.js';
import { type Dealer, loadDealer } from './dealer.js';
import type { SessionRules } from './difficulty.js';
import type { JordlePhase } from './events.js';
import type { OwnWordsView } from './own-words-view.js';
import type { default as Panels, PanelName } from './panels/index.js';
import { Play } from './play.js';
import type Saving from './saving.js';
import { loadDictionary, loadStock, loadWords } from './words.js';
import type { JordleShell, JordleText } from './types.js';

/** Changing one of these brings another puzzle. */
const PUZZLE_SETTINGS = [
  'mode',
  'answer',
  'words',
  'seed',
  'wordLength',
  'maxGuesses',
  'date',
  'timeZone',
  'startDate',
  'fallback',
] as const;

/** Keeps a puzzle on the table: loads what the settings ask for, and deals. `Play` takes the player's input. */
export class Session implements ReactiveController {
  readonly shell: JordleShell;
  readonly t: JordleText;
  readonly play = new Play(this);
  readonly loader: Loader;
  /** Lent to lazy files, which would otherwise each carry a copy. */
  readonly loadWords = loadWords;
  readonly saving = new Feature<Saving, Session>(this, () => import('./saving.js'));
  readonly panels = new Feature<Panels, Session>(this, () => import('./panels/index.js'));
  stock?: WordSource;
  dealer?: Dealer;
  /** There once the game has had own words, or another language. */
  ownWords?: OwnWordsView;
  puzzle?: Puzzle;
  game?: Game;
  /** What belongs to this game besides its rows. `difficulty` is fixed by the first guess. */
  progress: { id: string; hints: number; revealed?: readonly number[]; difficulty?: Difficulty } = {
    id: '',
    hints: 0,
  };
  rules: SessionRules = {};
  readonly #hasChanged = watch();
  #rulesKey = '';
  #started = false;

  constructor(shell: JordleShell) {
    this.shell = shell;
    this.t = shell.localizer.for(jordleMessages);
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

  get isOver(): boolean {
    return this.phase === 'won' || this.phase === 'lost';
  }

  /** Tiles in a row: a guess until the puzzle has loaded. */
  get tiles(): number {
    return this.game ? wordLength(this.game) : this.shell.settings.wordLength;
  }

  get wordLang(): string {
    const { wordLang, answer, words } = this.shell.settings;
    return wordLang ?? ((answer ?? words) === undefined ? 'en' : this.shell.localizer.requested);
  }

  get difficulty(): Difficulty {
    return this.progress.difficulty ?? this.shell.preferences.difficulty ?? this.shell.settings.difficulty;
  }

  hostUpdate(): void {
    this.sync();
  }

  hostUpdated(): void {
    this.advance();
    this.dealer?.watch?.();
  }

  hostDisconnected(): void {
    this.dealer?.stop?.();
  }

  /** Starts to load whatever changed settings call for. */
  sync(): void {
    const { loader, shell, wordLang } = this;
    if (shell.isBare) return;
    const registered = registry.registered.filter(
      ({ lang }) => lang.slice(0, 2) === wordLang.slice(0, 2),
    ).length;
    if (
      this.#hasChanged(
        ...PUZZLE_SETTINGS.map((name) => shell.settings[name]),
        wordLang,
        registered,
        shell.needsPreset,
      )
    ) {
      this.dealer?.stop?.();
      if (this.game) this.play.clear();
      this.stock = this.dealer = this.puzzle = this.game = undefined;
      loader.start();
    } else if (!loader.isBusy && !loader.problem && this.#wantedRules !== this.#rulesKey) loader.start();
  }

  /** Starts a game that is ready, and plays the input that waited for it. */
  advance(): void {
    this.sync();
    const { game, puzzle } = this;
    if (game && puzzle && !this.#started && (this.phase === 'playing' || this.isOver)) {
      this.#started = true;
      const { maxGuesses, rows } = game;
      this.shell.emit('start', {
        wordLength: this.tiles,
        maxGuesses,
        resumed: rows.length > 0,
        ...identify(puzzle),
      });
    }
    this.play.drain();
  }

  restart(): void {
    this.sync();
    this.play.clear();
    if (this.loader.problem?.retry) this.loader.start();
    if (this.dealer && this.puzzle) this.moveTo(this.dealer.deal(this.puzzle));
  }

  /** Goes on to another puzzle. */
  moveTo(puzzle: Puzzle): void {
    this.play.clear();
    this.lay(puzzle);
    void this.saving.value?.sync();
    this.shell.announce(this.t('guessField', { count: this.tiles }));
    this.advance();
  }

  async showPanel(name: PanelName): Promise<void> {
    await (await this.panels.load()).show(name);
  }

  /** A puzzle's game after some guesses; `undefined` if they do not fit it. */
  replay({ word }: Puzzle, guesses: readonly string[] = []): Game | undefined {
    const { alphabet, fit } = this.stock as WordSource;
    let game = createGame(word, {
      maxGuesses: this.shell.settings.maxGuesses,
      alphabet: fit?.(word) ?? alphabet,
    });
    for (const guess of guesses) {
      if (checkGuess(game, guess)) return undefined;
      game = playGuess(game, guess);
    }
    return game;
  }

  /** Puts a puzzle on the table, with an empty grid. */
  lay(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    this.game = this.replay(puzzle);
    this.progress = { id: Math.random().toString(36).slice(2), hints: 0 };
    this.#started = false;
    // The last announcement is about the last game.
    this.shell.announce('');
  }

  async #loadMissing(isCurrent: () => boolean): Promise<void> {
    const saving = this.saving.value ?? afterPaint().then(this.saving.load);
    const stock = this.stock ?? (await loadStock(this));
    const dealer = this.dealer ?? (await loadDealer(this, stock));
    if (!isCurrent()) return;
    this.stock = stock;
    this.dealer = dealer;
    if (!this.game) {
      this.lay(dealer.deal());
      await withTimeout(Promise.resolve(saving).then((loaded) => loaded.sync()));
    }
    const key = this.#wantedRules;
    const [hard, isWord] = await Promise.all([
      this.difficulty === 'normal' ? undefined : importFresh(() => import('./difficulty.js')),
      this.#usesDictionary ? loadDictionary(stock, this.tiles) : undefined,
    ]);
    if (!isCurrent()) return;
    this.#rulesKey = key;
    this.rules = { ...hard?.hardRules(this), isWord };
  }

  get #usesDictionary(): boolean {
    const { dictionary, mode } = this.shell.settings;
    return dictionary === 'auto' ? mode === 'daily' || Boolean(this.stock?.builtIn) : dictionary === 'on';
  }

  /** Changes when this game needs rules that take loading. */
  get #wantedRules(): string {
    return `${this.#usesDictionary && this.tiles} ${this.difficulty}`;
  }
}

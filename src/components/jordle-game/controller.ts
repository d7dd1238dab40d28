import { InvalidGuessException } from '../../core/jordle/invalid-guess.js';
import { difficultyOf, hasPlayToLose } from '../../core/jordle/round.js';
import type { JordleSettings } from '../../core/jordle/settings.js';
import type { GameEvent, Play, Rules } from '../../core/jordle/state.js';
import { startPlay, step } from '../../core/jordle/step.js';
import { Session } from '../../core/session.js';
import { jordleMessages } from '../../i18n/en/jordle.js';
import { afterPaint, importFresh } from '../../platform/lazy.js';
import { SAVED_DATA_MS } from '../../platform/waiting.js';
import { withTimeout } from '../../platform/with-timeout.js';
import type { PuzzleProblem } from '../../platform/problem.js';
import { registry } from '../../platform/registry.js';
import { lazyFeature } from '../shared/feature.js';
import { GameController } from '../shared/game-controller.js';
import type { GameContext, JordleSession, PanelName } from './context.js';
import type { JordlePhase } from './events.js';
import type HintButton from './hint-button.js';
import { type Input, InputQueue } from './input.js';
import { type Loaded, loadMode } from './modes/load-mode.js';
import type Panels from './panels/index.js';
import { Reporter } from './reporter.js';
import { loadWords, loadWordSource } from './words.js';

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
  'accents',
  'digraphs',
  'boards',
  'adversary',
] as const;

/** Loads the word game's puzzle and rules, and feeds its session the player's input. */
export class Controller extends GameController<JordleSettings, JordleSession> implements GameContext {
  readonly puzzleSettings = PUZZLE_SETTINGS;
  readonly loadWords = loadWords;
  readonly saving: GameContext['saving'] = lazyFeature(this, () => import('./saving.js'));
  readonly panels = lazyFeature<Panels, GameContext>(this, () => import('./panels/index.js'));
  readonly hintButton = lazyFeature<HintButton, GameContext>(this, () => import('./hint-button.js'));
  readonly results: GameContext['results'] = lazyFeature(this, () => import('./word-results.js'));
  readonly input: InputQueue = new InputQueue(this);
  readonly reporter: Reporter = new Reporter(this);
  /** What came with the session, for drawing it. */
  declare loaded?: Loaded;
  /** The checks on a guess that take loading, and the value of `#wantedChecks` that they were loaded for. */
  #checks: Pick<Rules, 'isWord' | 'findBreach'> & { readonly name?: string } = {};

  get t(): GameContext['t'] {
    return this.loaded?.t ?? this.host.localizer.for(jordleMessages);
  }

  override get problem(): PuzzleProblem | undefined {
    return super.problem ?? (this.session && this.loaded?.daily?.findProblem(this.session));
  }

  get phase(): JordlePhase {
    const round = this.session?.state.round;
    return this.outerPhase ?? (round && !this.isLoading ? round.phase : 'loading');
  }

  /** Tiles in a row. Until the puzzle has loaded, this is a guess. */
  get tiles(): number {
    return this.session?.state.round?.answer.length ?? this.host.settings.wordLength;
  }

  get wordLang(): string {
    const { wordLang, answer, words } = this.host.settings;
    return wordLang ?? ((answer ?? words) === undefined ? 'en' : this.host.localizer.requested);
  }

  get seriesName(): string {
    const { mode, heading = 'Jordle' } = this.host.settings;
    return `${mode}:${heading}:${this.wordLang.toLowerCase().split('-')[0]}`;
  }

  override hostUpdated(): void {
    this.advance();
    this.loaded?.daily?.watchDate();
  }

  hostDisconnected(): void {
    this.loaded?.daily?.stopWatching();
  }

  send(input: Input): void {
    // The settings or the date may have changed since the last render.
    if (this.host.element.isUpdatePending) this.advance();
    this.loaded?.daily?.watchDate();
    this.input.add(input);
    this.#playInput();
    if (this.phase !== 'playing') this.host.update();
  }

  restart(): void {
    this.followSettings();
    this.#dropKeys();
    if (this.problem?.retry) this.load();
    this.session?.dispatch({ type: 'restart' });
  }

  /** The Restart button. It asks first where play would be lost. */
  async askToRestart(): Promise<void> {
    const round = this.session?.state.round;
    const { element } = this.host;
    if (round && hasPlayToLose(round)) return this.showPanel('restart');
    element.restart();
    element.focus({ preventScroll: true });
  }

  next(): void {
    if (!this.outerPhase) this.session?.dispatch({ type: 'next' });
  }

  async showPanel(name: PanelName): Promise<void> {
    await (await this.panels.load()).show(name);
  }

  protected override followSettings(): void {
    const { wordLang } = this;
    const registered = registry.registered.filter(({ lang }) => lang.slice(0, 2) === wordLang.slice(0, 2));
    super.followSettings(wordLang, registered.length);
    if (!this.isLoading && !this.problem && this.#wantedChecks !== this.#checks.name) this.load();
  }

  protected override dropSession(): void {
    if (this.session?.state.round) this.#dropKeys();
    this.loaded?.daily?.stopWatching();
    this.loaded = undefined;
    super.dropSession();
  }

  protected async loadMissing(isCurrent: () => boolean): Promise<void> {
    const saving = this.saving.value ? this.saving.load() : afterPaint().then(this.saving.load);
    if (!this.session) {
      const words = await loadWordSource(this.host, this.wordLang);
      const loaded = { ...words, ...(await loadMode(this, words)) };
      if (!isCurrent()) return;
      this.#openSession(loaded);
      await withTimeout(
        Promise.all([
          saving.then((autosave) => autosave.follow()),
          this.host.settings.hints && this.hintButton.load(),
          words.source.builtIn ?? this.results.load(),
        ]),
        SAVED_DATA_MS,
      );
    }
    const { session } = this;
    if (!session?.state.round) return;
    const name = this.#wantedChecks;
    const [hard, isWord] = await Promise.all([
      this.#isHard ? importFresh(() => import('./difficulty.js')) : undefined,
      this.#usesDictionary ? this.loaded?.loadDictionary(this.tiles) : undefined,
    ]);
    if (!isCurrent()) return;
    this.#checks = { name, isWord, ...hard };
    this.reporter.explainBreach = hard?.explainBreach;
  }

  protected advance(): void {
    this.followSettings();
    if (!this.outerPhase && !this.isLoading) this.session?.dispatch({ type: 'start' });
    this.#playInput();
  }

  #openSession(loaded: Loaded): void {
    const { host } = this;
    const { source, mode, daily } = loaded;
    const { maxGuesses, seed } = host.settings;
    const getRules = (): Rules => ({
      ...this.#checks,
      source,
      mode,
      maxGuesses,
      seed,
      hints: host.settings.hints,
      difficulty: host.preferences.difficulty ?? host.settings.difficulty,
      spendHint: this.hintButton.value?.spendHint,
      ...loaded.rules,
    });
    const state = startPlay(getRules(), Math.random().toString(36).slice(2), daily?.today());
    const session = new Session(step, state, getRules, (event, after) => this.#onEvent(event, after));
    this.loaded = loaded;
    this.setSession(session);
    host.announce('');
    daily?.warnOfGap(session);
  }

  #onEvent(event: GameEvent, { round }: Play): void {
    const { host, session } = this;
    host.update();
    if (event.type === 'deal' && session) {
      this.#dropKeys();
      // The last announcement was about the last game.
      host.announce(
        event.isAsked && this.phase === 'playing' ? this.t('guessField', { count: this.tiles }) : '',
      );
      this.loaded?.daily?.warnOfGap(session);
      this.advance();
    } else if (round) this.reporter.report(event, round);
  }

  #dropKeys(): void {
    this.input.dropKeys();
    this.reporter.alert = '';
  }

  #playInput(): void {
    const { problem, reporter } = this;
    if (problem) this.input.rejectGuesses(problem.message);
    // Listeners may restart the game or change its settings, so each turn of the loop looks again.
    for (let input; (input = this.input.take());) {
      if (reporter.alert) this.host.update();
      reporter.alert = '';
      const round = this.session?.state.round;
      const [event] = this.session?.dispatch(input) ?? [];
      if (!('reject' in input) || !round) continue;
      if (event.type === 'guess') input.resolve(event.row.marks);
      if (event.type === 'refused') {
        const { refusal, guess } = event;
        input.reject(new InvalidGuessException(refusal.reason, reporter.explain(refusal, guess, round)));
      }
    }
  }

  get #usesDictionary(): boolean {
    const { dictionary, mode } = this.host.settings;
    const isBuiltIn = Boolean(this.session?.rules.source.builtIn);
    return dictionary === 'auto' ? mode === 'daily' || isBuiltIn : dictionary === 'on';
  }

  get #isHard(): boolean {
    const { session } = this;
    return Boolean(session && difficultyOf(session.state.round, session.rules) !== 'normal');
  }

  /** Changes when the game needs other checks on a guess. */
  get #wantedChecks(): string {
    return `${this.#usesDictionary && this.tiles} ${this.#isHard}`;
  }
}

import { dateAt } from '../../core/calendar.js';
import { fingerprint } from '../../core/fingerprint.js';
import { type Counts, countWords, isOver, missedIn } from '../../core/flashcards/lesson.js';
import { resultOf } from '../../core/flashcards/result.js';
import { FLASHCARD_SETTINGS, type FlashcardSettings } from '../../core/flashcards/settings.js';
import type { Action, Deck, Lesson, LessonEvent, Rules } from '../../core/flashcards/state.js';
import { startLesson, step } from '../../core/flashcards/step.js';
import { GRID_SETTINGS } from '../../core/grids/settings.js';
import { emptyResult, type Result } from '../../core/results/result.js';
import { Session } from '../../core/session.js';
import { watch } from '../../core/watch.js';
import { flashcardMessages } from '../../i18n/en/flashcards.js';
import type { Translate } from '../../i18n/format.js';
import { clock } from '../../platform/clock.js';
import { importFresh } from '../../platform/lazy.js';
import { SAVED_DATA_MS } from '../../platform/waiting.js';
import { withTimeout } from '../../platform/with-timeout.js';
import { type Feature, lazyFeature } from '../shared/feature.js';
import { GameController } from '../shared/game-controller.js';
import { Media } from '../shared/media.js';
import { offerResults } from '../shared/results.js';
import { Speaker } from '../shared/speaker.js';
import type { FlashcardsContext, LessonSession, ShownDeck } from './context.js';
import type { FlashcardsPhase } from './events.js';
import { questionOf } from './question.js';
import type Saving from './saving.js';
import { describeCard } from './speech.js';

const randomText = (): string => Math.random().toString(36).slice(2);

/** The flashcards that another game has opened with the words that were missed. */
export const practices = new WeakSet<Element>();

/** Loads a list, and feeds its lesson the player's answers, the date and what is known of each word. */
export class Controller
  extends GameController<FlashcardSettings, LessonSession>
  implements FlashcardsContext
{
  readonly puzzleSettings = [...GRID_SETTINGS, ...FLASHCARD_SETTINGS, 'seed'] as const;
  readonly t: Translate<typeof flashcardMessages> = this.host.localizer.for(flashcardMessages);
  readonly media: Media = new Media(this.host);
  readonly speaker: Speaker = new Speaker(this.host, this.media);
  readonly saving: Feature<Saving> = lazyFeature<Saving, FlashcardsContext>(
    this,
    () => import('./saving.js'),
  );
  deck: ShownDeck | undefined;
  readonly #sendResult = offerResults(this);
  readonly #hasOtherCounts = watch();
  #progress: { counts: Counts; next?: string } = { counts: { new: 0, learning: 0, known: 0, due: 0 } };
  #isRestartWaiting = false;

  get phase(): FlashcardsPhase {
    const lesson = this.isLoading ? undefined : this.session?.state;
    return this.outerPhase ?? (lesson ? (isOver(lesson) ? 'done' : 'playing') : 'loading');
  }

  get result(): Result {
    const { session } = this;
    return session
      ? this.#resultOf(session.state, session.rules.deck)
      : emptyResult('flashcards', this.#heading, 0);
  }

  get wordLang(): string {
    const { wordLang, words } = this.host.settings;
    return wordLang ?? (words === undefined ? 'en' : this.host.localizer.requested);
  }

  /** Lists under one heading and in one language share what is known of their words. */
  get seriesName(): string {
    return `${this.host.settings.heading ?? ''}:${this.wordLang.split('-')[0]}`;
  }

  /** Counted again only when it may have changed, since a list can be long. */
  get progress(): { counts: Counts; next?: string } {
    const rules = this.session?.rules;
    if (rules && this.#hasOtherCounts(rules.name, rules.today, this.saving.value?.version))
      this.#progress = countWords(rules);
    return this.#progress;
  }

  play(): void {
    this.host.leaveWelcome();
    this.advance();
  }

  act(action: Action): readonly LessonEvent[] {
    this.advance();
    const { session } = this;
    if (this.phase !== 'playing' || !session) return [];
    const before = session.state;
    const events = session.dispatch(action);
    if (session.state !== before && session.state.done === before.done) this.#announce();
    return events;
  }

  restart(onlyMissed?: boolean): void {
    this.followSettings();
    const { session } = this;
    this.#isRestartWaiting = !session || this.isLoading;
    if (this.problem?.retry) this.load();
    if (!this.#isRestartWaiting)
      session?.dispatch({ type: 'restart', seed: this.#seedAfter(session.state.seed), onlyMissed });
  }

  protected override followSettings(): void {
    super.followSettings(this.wordLang);
  }

  protected async loadMissing(isCurrent: () => boolean): Promise<void> {
    const { host, wordLang } = this;
    const saving = this.saving.load();
    const deck = await (await importFresh(() => import('./flashcards-deck.js'))).default(host, wordLang);
    if (!isCurrent()) return;
    const { mode, ask, shuffle, seed } = host.settings;
    const isPractice = practices.has(host.element);
    const name = `${deck.name}-${fingerprint(JSON.stringify([isPractice || mode, ask, shuffle, seed]))}`;
    const standingOf: Rules['standingOf'] = (card) => this.saving.value?.standingOf(() => deck.keyOf(card));
    const getRules = (): Rules => {
      const now = clock.now();
      return {
        deck,
        name,
        isPractice,
        mode,
        ask,
        shuffle: shuffle || deck.isBuiltIn,
        now,
        today: dateAt(now),
        standingOf,
      };
    };
    const lesson = startLesson(getRules(), { seed: this.#seedAfter(''), line: randomText(), from: 0 });
    const session: LessonSession = new Session(
      step,
      lesson,
      getRules,
      (event, state) => session === this.session && this.#onEvent(event, state, deck),
    );
    this.deck = deck;
    this.setSession(session);
    await withTimeout(
      saving.then((autosave) => autosave.follow()),
      SAVED_DATA_MS,
    );
  }

  protected advance(): void {
    this.followSettings();
    if (!this.isLoading && this.session && this.#isRestartWaiting) this.restart();
    if (!/playing|done/.test(this.phase)) return;
    this.session?.dispatch({ type: 'start' });
    const question = questionOf(this);
    // There is always a way on without hearing.
    if (question?.isSilent && question.isHeard) {
      this.session?.dispatch({ type: 'prompt', isAsked: false });
      this.#announce();
    }
  }

  get #heading(): string {
    return this.host.settings.heading ?? 'Flashcards';
  }

  #resultOf(lesson: Lesson, deck: Deck): Result {
    return resultOf(lesson, deck, this.#heading);
  }

  /** With a seed, everyone gets the same lessons in the same order. */
  #seedAfter(last: string): string {
    const { seed } = this.host.settings;
    return seed ? fingerprint(`${seed}:${last}`) : randomText();
  }

  #announce(): void {
    const question = this.phase === 'playing' && questionOf(this);
    this.host.announce(question ? describeCard(this, question) : '');
  }

  #onEvent(event: LessonEvent, lesson: Lesson, deck: ShownDeck): void {
    const { host } = this;
    const wordOf = ({ card }: { card: number }): string => deck.card(card).entry.word;
    const words = lesson.items.length;
    host.update();
    switch (event.type) {
      case 'start':
        // A game that starts with its page keeps quiet until the player comes to it.
        if (host.element.matches(':focus-within')) this.#announce();
        return host.emit('start', { words, resumed: lesson.changes > 0 });
      case 'answer':
        return host.emit('answer', { word: wordOf(event), given: event.given, verdict: event.verdict });
      case 'card':
        this.speaker.stop();
        return this.#announce();
      case 'end':
        host.emit('end', { words, missed: missedIn(lesson).map(wordOf), milliseconds: lesson.milliseconds });
        return this.#sendResult(this.#resultOf(lesson, deck));
    }
  }
}

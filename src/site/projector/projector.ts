// A script of its own: the class quiz, in play.html?projector and in the one file.
import { html, type TemplateResult } from 'lit';
import { guardDoubleTap } from '../../components/shared/double-tap.js';
import { controlStyles } from '../../components/shared/styles/controls.styles.js';
import { themeStyles } from '../../components/shared/styles/theme.styles.js';
import type { PuzzleCode } from '../../core/codes/puzzle-set.js';
import { fingerprint } from '../../core/fingerprint.js';
import { type Question, type QuizList, quizListOf } from '../../core/quiz/questions.js';
import { restoreQuiz } from '../../core/quiz/saved-form.js';
import { newQuiz, type Quiz, type QuizAction } from '../../core/quiz/state.js';
import { step } from '../../core/quiz/step.js';
import { shuffle } from '../../core/random.js';
import { define } from '../../platform/define.js';
import { CodePage } from '../code-page.js';
import { keep, readKept } from '../kept.js';
import { type QuizContext, quizMessages } from './context.js';
import { commandFor } from './keys.js';
import { projectorStyles } from './projector.styles.js';
import { renderQuestion } from './question.js';
import { questionStyles } from './question.styles.js';
import { renderSetup } from './setup.js';
import { renderStandings } from './standings.js';

const TICK_MS = 200;

class Projector extends CodePage {
  static override styles = [themeStyles, controlStyles, projectorStyles, questionStyles];

  readonly #t = this.translator(quizMessages);
  /** Pictures and sounds that have failed. */
  readonly #broken = new Set<string | undefined>();
  #list?: QuizList;
  #key = '';
  #quiz: Quiz = newQuiz([]);
  #sound?: HTMLAudioElement;
  #isAskingToRestart = false;

  constructor() {
    super();
    this.addEventListener('click', guardDoubleTap('.pill'), true);
    // After a click, Space must go on with the quiz and not press that button again.
    this.addEventListener('click', ({ detail }) => {
      if (detail && this.#quiz.screen === 'question') this.#focusScreen();
    });
  }

  protected override open(puzzle: PuzzleCode, signal: AbortSignal): void {
    const list = (this.#list = quizListOf(puzzle));
    this.#key = `jordle-quiz:${fingerprint(this.code)}`;
    const restore = (fallback: Quiz): void => {
      this.#quiz = restoreQuiz(readKept(this.#key), list.length) ?? fallback;
      this.requestUpdate();
    };
    restore(newQuiz(this.#newOrder()));
    // A second window, on the teacher's own screen, shows the same quiz.
    addEventListener('storage', ({ key }) => key === this.#key && restore(this.#quiz), { signal });
    addEventListener('keydown', (event) => this.#onKey(event), { signal });
    const ticker = setInterval(() => this.#quiz.endsAt !== null && this.requestUpdate(), TICK_MS);
    signal.addEventListener('abort', () => {
      clearInterval(ticker);
      this.#sound?.pause();
    });
  }

  #newOrder(): number[] {
    return shuffle([...Array(this.#list?.length).keys()], Math.random);
  }

  #dispatch(action: QuizAction): void {
    const before = this.#quiz;
    this.#isAskingToRestart = false;
    this.#quiz = step(before, action, Date.now());
    keep(this.#key, this.#quiz);
    this.requestUpdate();
    if (this.#quiz.queue !== before.queue) this.#sound?.pause();
    if (this.#quiz.screen !== before.screen) void this.updateComplete.then(() => this.#focusScreen());
  }

  #restart(): void {
    const { queue, points } = this.#quiz;
    if (!queue.length || !points.length || this.#isAskingToRestart)
      return this.#dispatch({ type: 'restart', order: this.#newOrder() });
    this.#isAskingToRestart = true;
    this.#focusScreen();
    this.requestUpdate();
  }

  #focusScreen(): void {
    this.renderRoot.querySelector<HTMLElement>('[tabindex="-1"]')?.focus();
  }

  #onKey(event: KeyboardEvent): void {
    const command = commandFor(event, this.#context());
    if (!command) return;
    event.preventDefault();
    if (!event.repeat) command();
  }

  #question(): Question | undefined {
    const { screen, queue } = this.#quiz;
    const question = screen === 'question' ? this.#list?.question(queue[0]) : undefined;
    const working = (address?: string): string | undefined =>
      this.#broken.has(address) ? undefined : address;
    return question && { ...question, image: working(question.image), audio: working(question.audio) };
  }

  #dropMedium(address?: string): void {
    this.#broken.add(address);
    this.requestUpdate();
  }

  #playSound(address?: string): void {
    if (!address) return;
    this.#sound?.pause();
    this.#sound = Object.assign(new Audio(address), { onerror: () => this.#dropMedium(address) });
    // A failure is the error event's to tell, and being cut short is none.
    this.#sound.play().catch(() => null);
  }

  #context(heading?: string): QuizContext {
    const question = this.#question();
    return {
      quiz: this.#quiz,
      heading,
      total: this.#list?.length ?? 0,
      wordLang: this.#list?.lang ?? 'en',
      question,
      t: this.#t,
      dispatch: (action) => this.#dispatch(action),
      restart: () => this.#restart(),
      isAskingToRestart: this.#isAskingToRestart,
      playSound: () => this.#playSound(question?.audio),
      dropMedium: (address) => this.#dropMedium(address),
    };
  }

  protected override renderPage({ heading }: PuzzleCode): TemplateResult {
    const context = this.#context(heading);
    if (!context.total)
      return html`<div class="setup">
        <h1>${this.#t('classQuiz')}</h1>
        <p role="alert">${this.#t('emptyList')}</p>
      </div>`;
    if (context.question) return renderQuestion(context, context.question, Date.now());
    return context.quiz.screen === 'setup' ? renderSetup(context) : renderStandings(context);
  }
}

define('jordle-projector', Projector);

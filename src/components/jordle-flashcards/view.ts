import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { hasPlayToLose } from '../../core/flashcards/lesson.js';
import { watch } from '../../core/watch.js';
import { type Feature, lazyFeature } from '../shared/feature.js';
import { renderFrame } from '../shared/frame.js';
import { iconButton, RESTART_ICON } from '../shared/icons.js';
import { renderCard } from './card.js';
import type { FlashcardsContext } from './context.js';
import type { Controller } from './controller.js';
import { renderButtons, renderOptions } from './controls.js';
import { COUNTS } from './counts.js';
import type Panels from './flashcards-panels.js';
import { KeyboardRoom } from './keyboard-room.js';
import { type Question, questionOf, statusOf } from './question.js';
import { Typing } from './typing.js';

const WORDS_ICON = 'M6 20v-7M12 20V4M18 20V9';
/** Pixels between the right option and the focus ring of the button under it. */
const GAP = 8;

/** The flashcards' own picture on the welcome screen: a spread of cards. */
const welcomeArt = html`<p class="art" aria-hidden="true">
  ${[...'Aé?✓ñZ'].map((letter) => html`<b data-letter=${letter}></b>`)}
</p>`;

export class View implements ReactiveController {
  readonly #game: Controller;
  readonly #typing: Typing;
  readonly #room: KeyboardRoom;
  readonly #panels: Feature<Panels>;
  readonly #hasOtherTurn = watch();
  #question?: Question;

  constructor(game: Controller) {
    this.#game = game;
    this.#typing = new Typing(game);
    this.#room = new KeyboardRoom(game.host);
    this.#panels = lazyFeature<Panels, FlashcardsContext>(game, () => import('./flashcards-panels.js'));
    game.host.element.addController(this);
  }

  render(): TemplateResult {
    const game = this.#game;
    const { host, t, phase, progress } = game;
    const question = (this.#question = phase === 'playing' ? questionOf(game) : undefined);
    const { counts } = progress;
    const hasHistory = counts.learning + counts.known > 0;
    const { height } = this.#room;
    return renderFrame(host, {
      heading: host.settings.heading ?? t('flashcards'),
      tagline: hasHistory
        ? COUNTS.map(([name, key]) => `${t(key)}\u00a0${counts[name]}`).join(' · ')
        : t('flashcardsTagline'),
      art: welcomeArt,
      style: height ? `--_room:${height}px` : '',
      game,
      dialog: this.#panels.value?.dialog.render(),
      tools: (help) => [
        iconButton(t('yourWords'), WORDS_ICON, () => this.#showWords(), 'statistics-button'),
        help,
        iconButton(t('restart'), RESTART_ICON, () => this.#restart(), 'restart-button'),
      ],
      body: () => {
        if (question) return this.#renderQuestion(question);
        return phase === 'done'
          ? html`<div class="summary" tabindex="-1">
              ${this.#panels.loadIfNeeded()?.renderSummary()}<slot name="finish"></slot>
            </div>`
          : html`<div class="middle">
              <p part="status" role="status" tabindex="-1">${host.t('loading')}</p>
            </div>`;
      },
    });
  }

  hostUpdated(): void {
    if (!this.#question) return;
    this.#typing.follow(this.#question);
    this.#scroll(this.#question);
  }

  /** Where long texts do not fit, a question shows from its top, and then its answer comes into view. */
  #scroll({ lesson, stage, given }: Question): void {
    const { host } = this.#game;
    if (!this.#hasOtherTurn(lesson.from, lesson.done, stage, given, this.#room.height)) return;
    const card = host.find('#card');
    card?.scrollTo(0, stage === 'correcting' ? card.scrollHeight : 0);
    const reply = host.find('.reply');
    const right = host.find('[part="option right"]');
    const buttons = host.find('.reply .buttons');
    reply?.scrollTo(0, 0);
    if (right && buttons)
      reply?.scrollTo(0, right.getBoundingClientRect().bottom - buttons.getBoundingClientRect().top + GAP);
  }

  #renderQuestion(question: Question): TemplateResult {
    const game = this.#game;
    const { t, progress } = game;
    const { lesson, exercise } = question;
    const { done, queue, reason, changes } = lesson;
    const isTyped = /type|listen/.test(exercise);
    return html`<div class="game ${isTyped ? 'typed' : exercise}" @keydown=${this.#onKey}>
      <div class="facts">
        <progress
          part="progress"
          max=${done + queue.length}
          value=${done}
          aria-label=${t('cardsLeft', { count: queue.length })}
        ></progress>
        <p part="counts">
          ${
            reason === 'extra' && !changes
              ? t('nothingDue')
              : COUNTS.map(
                  ([name, key]) =>
                    html`<span class=${name}>${t(key)} <b>${progress.counts[name]}</b></span
                      >${' '}`,
                )
          }
        </p>
      </div>
      ${renderCard(game, question)}
      <div class="reply">
        <p part="status" id="status">${statusOf(game, question)}</p>
        ${isTyped ? this.#typing.render(question) : nothing}${exercise === 'choose' ? renderOptions(game, question) : nothing}
        <div class="buttons">${renderButtons(game, question)}</div>
      </div>
    </div>`;
  }

  /** A number presses the button that has it. A key that is held down must not run through the cards. */
  readonly #onKey = {
    capture: true,
    handleEvent: (event: KeyboardEvent): void => {
      if (event.repeat && event.key === 'Enter') return event.preventDefault();
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
      // By the key's place too, since a French keyboard has its digits under Shift.
      const digit = /^[1-4]$/.exec(event.key)?.[0] ?? /^Digit([1-4])$/.exec(event.code)?.[1];
      const button = isPlain && digit && this.#game.host.find(`[aria-keyshortcuts="${digit}"]`);
      if (!button) return;
      event.preventDefault();
      event.stopPropagation();
      button.click();
    },
  };

  async #showWords(): Promise<void> {
    const [panels, saving] = await Promise.all([this.#panels.load(), this.#game.saving.load()]);
    panels.showWords(saving);
  }

  async #restart(): Promise<void> {
    const { session, host } = this.#game;
    if (session && hasPlayToLose(session.state)) return (await this.#panels.load()).askToRestart();
    host.element.restart();
    host.element.focus({ preventScroll: true });
  }
}

// A lazy file: the summary of a lesson, and the dialogs.
import { html, nothing, type TemplateResult } from 'lit';
import { missedIn } from '../../core/flashcards/lesson.js';
import type { Lesson, SavedLesson } from '../../core/flashcards/state.js';
import type { History } from '../../core/saves/flashcards.js';
import { flashcardPanelMessages } from '../../i18n/en/flashcard-panels.js';
import { practiceMessages } from '../../i18n/en/practice.js';
import { resultMessages } from '../../i18n/en/results.js';
import { formatDate } from '../../i18n/format-date.js';
import { askFirst } from '../shared/ask-first.js';
import { PanelDialog } from '../shared/panel-dialog.js';
import { Transfer } from '../shared/saving/transfer.js';
import { addStyles } from '../shared/sheets.js';
import { panelStyles } from '../shared/styles/panel.styles.js';
import type { FlashcardsContext } from './context.js';
import { COUNTS } from './counts.js';
import { sizeOf } from './text-size.js';
import { summaryStyles } from './panels.styles.js';
import type Saving from './saving.js';

const MESSAGES = { ...resultMessages, ...flashcardPanelMessages, ...practiceMessages };

/** The most words that are listed under each heading. */
const MAX_LISTED = 100;

export default class Panels {
  readonly dialog: PanelDialog;
  readonly #game: FlashcardsContext;
  #announced?: Lesson['items'];

  constructor(game: FlashcardsContext) {
    this.#game = game;
    this.dialog = new PanelDialog(game.host);
  }

  askToRestart(): void {
    const { host, t } = this.#game;
    askFirst(host, this.dialog, t('restart'), host.localizer.for(MESSAGES)('restartLesson'), () =>
      host.element.restart(),
    );
  }

  renderSummary(): unknown {
    const game = this.#game;
    const { host, session, progress } = game;
    if (!session) return nothing;
    const t = host.localizer.for(MESSAGES);
    const { items } = session.state;
    const missed = missedIn(session.state).map(({ card }) => card);
    const score = t('lessonScore', { right: items.length - missed.length, total: items.length });
    const { counts, next } = progress;
    const hasMore = counts.due + counts.new > 0;
    const again = (onlyMissed: boolean) => (): void => {
      game.restart(onlyMissed);
      host.element.focus({ preventScroll: true });
    };
    // Not in the middle of a render.
    if (this.#announced !== items) queueMicrotask(() => host.announce(score));
    this.#announced = items;
    addStyles(host.element, panelStyles, summaryStyles);
    return html`<div part="result" role="group" aria-label=${t('result')}>
      <div class="score">
        <p class="ring" aria-hidden="true" dir="ltr" .style=${`--_share:${1 - missed.length / items.length}`}>
          ${items.length - missed.length}/${items.length}
        </p>
        <h3>${score}</h3>
        ${this.#renderCounts()}
        ${next && !counts.due ? html`<p>${t('nextDue', { date: formatDate(next, host.localizer.lang, { weekday: 'long', day: 'numeric', month: 'long' }) })}</p>` : nothing}
      </div>
      ${missed.length ? html`<div class="missed" role="group" aria-label=${game.t('notYet')} tabindex="0">${this.#renderWords(missed)}</div>` : nothing}
      <div class="buttons">
        ${missed.length ? html`<button class="pill" part="practise-button" @click=${again(true)}>${t('practiseMissed')}</button>` : nothing}
        <button class="pill ${missed.length ? 'quiet' : ''}" part="again-button" @click=${again(false)}>
          ${hasMore ? t('nextLesson') : game.t('restart')}
        </button>
      </div>
    </div>`;
  }

  /** Which words are due, new, learning and known; and the way to take that to another device. */
  showWords(saving: Saving): void {
    const game = this.#game;
    const transfer = new Transfer<History, SavedLesson>(game.host, saving);
    addStyles(game.host.element, summaryStyles);
    this.dialog.show(() => {
      const rules = game.session?.rules;
      const groups: Record<(typeof COUNTS)[number][0], number[]> = {
        due: [],
        new: [],
        learning: [],
        known: [],
      };
      for (let card = 0; rules && card < rules.deck.size; card++) {
        const standing = rules.standingOf(card);
        groups[standing ? (standing.isKnown ? 'known' : 'learning') : 'new'].push(card);
        if (standing && standing.due <= rules.today) groups.due.push(card);
      }
      const lists = COUNTS.filter(([name]) => groups[name].length).map(
        ([name, key]) =>
          html`<details>
            <summary>${game.t(key)}</summary>
            ${this.#renderWords(groups[name].slice(0, MAX_LISTED))}${groups[name].length > MAX_LISTED ? '…' : nothing}
          </details>`,
      );
      return { title: game.t('yourWords'), body: [this.#renderCounts(), lists, transfer.render()] };
    });
  }

  #renderCounts(): TemplateResult {
    const { t, progress } = this.#game;
    return html`<dl class="figures">
      ${COUNTS.map(
        ([name, key]) =>
          html`<div>
            <dt>${t(key)}</dt>
            <dd>${progress.counts[name]}</dd>
          </div>`,
      )}
    </dl>`;
  }

  #renderWords(cards: readonly number[]): TemplateResult {
    const { deck, wordLang } = this.#game;
    const items = cards.map((index) => {
      const card = deck?.card(index);
      return html`<li>
        <b .style=${sizeOf(card?.written ?? '')} lang=${wordLang} dir="auto">${card?.written}</b>
        <span dir="auto">${card?.clue}</span>
      </li>`;
    });
    return html`<ul class="words" translate="no">
      ${items}
    </ul>`;
  }
}

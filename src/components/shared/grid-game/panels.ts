import { html, nothing, type TemplateResult } from 'lit';
import { formatDuration } from '../../../core/duration.js';
import { toCapitals } from '../../../core/language/alphabet.js';
import type { BestTime } from '../../../core/saves/grid.js';
import { bestMessages } from '../../../i18n/en/best.js';
import { gridPanelMessages } from '../../../i18n/en/grid-panels.js';
import { resultMessages } from '../../../i18n/en/results.js';
import { selectAll, share, type ShareOutcome } from '../../../platform/share.js';
import { renderAbout } from '../about.js';
import { askFirst } from '../ask-first.js';
import { PanelDialog } from '../panel-dialog.js';
import { renderPractiseButton } from '../practise-button.js';
import { addStyles } from '../sheets.js';
import { aboutStyles } from '../styles/about.styles.js';
import { panelStyles } from '../styles/panel.styles.js';
import type { GridContext } from './context.js';
import { gridPanelStyles } from './panels.styles.js';

const MESSAGES = { ...bestMessages, ...resultMessages, ...gridPanelMessages };

/** The result of a game on one grid, and its questions. */
export default class Panels {
  readonly dialog: PanelDialog;
  readonly #game: GridContext;
  #shared?: { play: unknown; text: string; outcome: ShareOutcome };

  constructor(game: GridContext) {
    this.#game = game;
    this.dialog = new PanelDialog(game.host);
  }

  ask(label: string, question: string, act: () => void): void {
    askFirst(this.#game.host, this.dialog, label, question, act);
  }

  askToRestart(label: string): void {
    const { element, localizer } = this.#game.host;
    this.ask(label, localizer.for(MESSAGES)('restartGrid'), () => element.restart());
  }

  /** Puts the result before what the last move has said. */
  announceEnd(milliseconds: number): void {
    const { host } = this.#game;
    const solved = host.localizer.for(MESSAGES)('solvedIn', { time: formatDuration(milliseconds) });
    host.announce(`${solved} ${host.announcement}`);
  }

  renderResult(heading: string, best: BestTime | undefined): unknown {
    const { host, session, dealt } = this.#game;
    if (!session || !dealt) return nothing;
    const t = host.localizer.for(MESSAGES);
    const { state } = session;
    const time = formatDuration(state.milliseconds);
    const shared = this.#shared?.play === state ? this.#shared : undefined;
    const figures = [
      [t('wordsFigure'), dealt.placed.length],
      [t('timeFigure'), time],
      [t('hintsFigure'), state.hints],
      ...(best ? [[t('bestTime'), formatDuration(best.milliseconds)]] : []),
    ];
    const hints = state.hints && t('hintsUsed', { count: state.hints });
    const text = [heading, t('solvedIn', { time }), hints].filter(Boolean).join('\n');
    const hasNotes = dealt.placed.some(({ also, note, link }) => also ?? note ?? link);
    addStyles(host.element, panelStyles, gridPanelStyles);
    return html`<div class="result" part="result" role="group" aria-label=${t('result')}>
      <p><b>${t('solvedIn', { time })}</b></p>
      ${
        shared?.outcome === 'failed'
          ? html`<label
              >${t('copyByHand')}<textarea readonly .value=${shared.text} @focus=${selectAll}></textarea>
            </label>`
          : html`<dl class="figures">
              ${figures.map(
                ([name, value]) =>
                  html`<div>
                    <dt>${name}</dt>
                    <dd>${value}</dd>
                  </div>`,
              )}
            </dl>`
      }
      <div class="buttons">
        <button class="pill" part="share-button" @click=${() => this.#share(state, text)}>
          ${t(shared?.outcome === 'copied' ? 'copied' : 'share')}
        </button>
        ${hasNotes ? html`<button class="pill quiet" @click=${() => this.#showNotes(t('wordsFigure'))}>${t('wordsFigure')}</button>` : nothing}
        <button class="pill quiet" part="again-button" @click=${() => host.element.restart()}>
          ${t('playAgain')}
        </button>
      </div>
      ${renderPractiseButton(
        host,
        dealt.placed.filter((_, word) => state.missed.includes(word)),
        this.#game.wordLang,
        'link',
      )}
    </div>`;
  }

  #showNotes(title: string): void {
    const { host, dealt } = this.#game;
    const items = dealt?.placed.map((entry): TemplateResult | undefined => {
      const about = renderAbout(host, entry);
      const word = toCapitals(entry.word, dealt.alphabet.lang);
      return about === nothing ? undefined : html`<li><b translate="no" dir="auto">${word}</b>${about}</li>`;
    });
    addStyles(host.element, aboutStyles);
    this.dialog.show(() => ({
      title,
      body: html`<ul class="notes">
        ${items}
      </ul>`,
    }));
  }

  async #share(play: unknown, text: string): Promise<void> {
    const { host } = this.#game;
    const outcome = await share(text);
    if (outcome === 'cancelled') return;
    this.#shared = { play, text, outcome };
    host.announce(outcome === 'copied' ? host.localizer.for(MESSAGES)('copied') : '');
    await host.element.updateComplete;
    host.find('.result textarea')?.focus();
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { welcomeImage } from '../../assets/welcome-image.js';
import { marksByLetter } from '../../core/jordle/grid.js';
import { isWin, MARK_NAMES } from '../../core/jordle/marks.js';
import type { Round } from '../../core/jordle/state.js';
import { type Alphabet, english, foldTile, toCapitals } from '../../core/language/alphabet.js';
import { layoutRows } from '../../core/language/layouts.js';
import { describeLetter } from '../jordle-grid/describe-row.js';
import type { GridRow, JordleGrid } from '../jordle-grid/jordle-grid.js';
import { type Feature, lazyFeature } from '../shared/feature.js';
import { hideIfBroken, renderFrame } from '../shared/frame.js';
import { iconButton, RESTART_ICON } from '../shared/icons.js';
import { Keyboard } from '../shared/keyboard.js';
import { Keys } from '../shared/keys.js';
import type { Controller } from './controller.js';
import type Finish from './finish/index.js';
import { toInput } from './input.js';
import type { OwnWordView } from './loaded-words.js';
import type PageControls from './page-controls.js';
import { keepRowInView } from './row-in-view.js';

const STATISTICS_ICON = 'M6 20v-7M12 20V4M18 20V9';
const SETTINGS_ICON = 'M4 8h16M4 16h16M9 5v6M15 13v6';
/** The page's own background, seen through the surface, may not suit a theme that the player has chosen. */
const BACKED = '--_backed:linear-gradient(var(--_surface) 0 0) Canvas';

/** Draws the word game. */
export class View {
  readonly #game: Controller;
  readonly #keys: Keys;
  readonly #keyboard: Keyboard;
  readonly #finish: Feature<Finish>;
  readonly #pageControls: Feature<PageControls>;
  readonly #showRow: () => void;
  #composing = '';

  constructor(game: Controller) {
    const { host } = game;
    this.#game = game;
    this.#keys = new Keys(host.element, {
      active: () => game.phase === 'playing' || game.phase === 'loading',
      // Until the page's controls can be told from its text, only keys typed with nothing focused count.
      takesFromPage: (event) =>
        host.settings.keyScope === 'page' &&
        (this.#pageControls.value?.leave(event) ?? event.target === host.element.ownerDocument.body),
      press: this.#press,
      compose: (text) => {
        this.#composing = text;
        host.update();
      },
    });
    this.#keyboard = new Keyboard(game, this.#press);
    this.#finish = lazyFeature(game, () => import('./finish/index.js'));
    this.#pageControls = lazyFeature(game, () => import('./page-controls.js'));
    this.#showRow = keepRowInView(host, () => this.#rows);
  }

  render(): TemplateResult {
    const game = this.#game;
    const { host, t } = game;
    const { heading = t('jordle'), maxGuesses, boards, adversary, hints, theme, keyboard } = host.settings;
    const round = this.#round;
    const own = round && game.loaded?.view?.(round);
    const keyRows = own?.keyRows ?? layoutRows(keyboard) ?? english.rows;
    const hasChosenTheme = (host.preferences.theme ?? theme) !== theme;
    // Several boards and the adversary bring their own tagline.
    const hasWording = round ?? !(boards > 1 || adversary);
    const hintButton = hints ? game.hintButton.loadIfNeeded() : undefined;
    if (host.settings.keyScope === 'page') this.#pageControls.loadIfNeeded();
    this.#showRow();
    return renderFrame(host, {
      heading,
      art: html`<img alt="" class="night" loading="lazy" src=${welcomeImage} @error=${hideIfBroken} />`,
      // Plural rules are slow to build, and a game that starts at once needs none.
      tagline: host.isWelcoming && hasWording ? t('jordleTagline', { count: maxGuesses }) : '',
      style: `--_keys:${Math.max(3, keyRows.length)};--_rows:${maxGuesses};--_boards:${boards};${hasChosenTheme ? BACKED : ''}`,
      game,
      dialog: game.panels.value?.render(),
      tools: (help) => [
        // First, so that no other button moves when it goes.
        this.#isOver ? nothing : hintButton?.render(),
        help,
        iconButton(t('statistics'), STATISTICS_ICON, () => game.showPanel('statistics'), 'statistics-button'),
        iconButton(t('settings'), SETTINGS_ICON, () => game.showPanel('settings'), 'settings-button'),
        iconButton(t('restart'), RESTART_ICON, () => game.askToRestart(), 'restart-button'),
      ],
      body: () => html`<div class="play">${this.#board(own)}${this.#tray(keyRows, own)}</div>`,
    });
  }

  get #round(): Round | undefined {
    return this.#game.session?.state.round;
  }

  get #isOver(): boolean {
    return this.#game.phase === 'won' || this.#game.phase === 'lost';
  }

  /** What the grid shows. The winning row has the answer's own spelling, accents and all. */
  get #rows(): GridRow[] {
    const { rows = [], answer = [], foundElsewhere = [] } = this.#round ?? {};
    const last = this.#isOver
      ? foundElsewhere
      : [{ tiles: this.#game.input.draft(this.#composing), marks: '' }];
    return [...rows, ...last].map(({ tiles, marks }) => {
      const shown = isWin(marks) ? answer : tiles;
      return { guess: shown.join(''), tiles: shown, marks };
    });
  }

  /** A letter changes nothing but the grid, so the rest of the game is not drawn again. Several boards have no grid. */
  readonly #press = (key: string): void => {
    this.#game.send(toInput(key));
    const grid = this.#game.host.find<JordleGrid>('jordle-grid');
    if (grid) grid.rows = this.#rows;
    else this.#game.host.update();
    this.#showRow();
  };

  #board(own?: OwnWordView): TemplateResult {
    const { host, t, session, loaded, reporter, tiles } = this.#game;
    const { keyboard, maxGuesses } = host.settings;
    const round = this.#round;
    return html`${session && loaded?.caption ? html`<p class="caption">${loaded.caption(session)}</p>` : nothing}
      ${own?.clue}
      <div class="lines">
        <p part="status" role="status">${this.#status()}</p>
        <p role="alert">${reporter.alert ? html`<span>${reporter.alert}</span>` : nothing}</p>
      </div>
      <div class="board">
        <input
          class="unseen"
          aria-label=${t('guessField', { count: tiles })}
          inputmode=${keyboard !== 'none' || this.#isOver ? 'none' : 'text'}
          aria-describedby=${own?.clue ? 'clue' : nothing}
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck="false"
          @beforeinput=${this.#keys.onDelete}
          @input=${this.#keys.onText}
          @compositionend=${this.#keys.onText}
        />
        ${
          own?.grid?.(this.#rows) ??
          html`<jordle-grid
            part="grid"
            exportparts="tile,correct,present,absent"
            lang=${host.localizer.lang}
            dir=${round?.alphabet.rtl ? 'rtl' : 'ltr'}
            .wordLength=${tiles}
            .maxGuesses=${maxGuesses}
            .wordLang=${round?.alphabet.lang}
            .layout=${own?.layout}
            .messages=${host.element.messages}
            .rows=${this.#rows}
            @click=${() => host.element.scrollIntoView({ block: 'nearest' })}
          ></jordle-grid>`
        }
      </div>`;
  }

  #tray(keyRows: Alphabet['rows'], own?: OwnWordView): TemplateResult {
    const { host } = this.#game;
    const isOver = this.#isOver;
    const hasKeyboard = host.settings.keyboard !== 'none';
    const finish = (): TemplateResult =>
      html`${this.#finish.loadIfNeeded()?.render(this.#game.panels)}<slot name="finish"></slot>`;
    return html`<div class=${isOver ? 'tray over' : 'tray'} ?hidden=${!hasKeyboard && !isOver}>
      ${isOver ? finish() : hasKeyboard ? this.#renderKeys(keyRows, own) : nothing}
    </div>`;
  }

  #renderKeys(keyRows: Alphabet['rows'], own?: OwnWordView): TemplateResult {
    const round = this.#round;
    const alphabet = round?.alphabet ?? english;
    const marks = round && marksByLetter(round);
    return this.#keyboard.render(
      keyRows,
      alphabet.lang,
      own?.markKey ??
        ((key, face) => {
          const mark = marks?.get(foldTile(key, alphabet));
          return mark && [`key ${MARK_NAMES[mark]}`, describeLetter(this.#game.t, face, mark)];
        }),
    );
  }

  #status(): unknown {
    const { t, phase, input, host, hintButton } = this.#game;
    const round = this.#round;
    if (phase === 'won') return t('won');
    if (phase === 'lost' && round)
      return t('lost', { answer: toCapitals(round.puzzle.word, round.alphabet.lang) });
    if (input.isHoldingWord) return host.t('loading');
    // The row's announcement has already said how many tries are left.
    const triesLeft =
      round?.rows.length &&
      html`<bdi aria-hidden="true">${t('triesLeft', { count: round.maxGuesses - round.rows.length })}</bdi>`;
    return hintButton.value?.status || triesLeft || t('start');
  }
}

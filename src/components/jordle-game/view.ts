import { html, nothing, type TemplateResult } from 'lit';
import { Feature } from '../shared/feature.js';
import type { Keys } from '../shared/keys.js';
import { DEFAULT_MAX_GUESSES } from '../../core/jordle/game.js';
import { toCapitals } from '../../core/language/alphabet.js';
import { div } from '../shared/dom.js';
import { renderFrame } from '../shared/frame.js';
import { iconButton } from '../shared/icons.js';
import type Coaching from './coaching/index.js';
import type Finish from './finish.js';
import { Keyboard } from './keyboard.js';
import type { Session } from './session.js';

const PANELS = [
  ['statistics', 'M6 20v-7M12 20V4M18 20V9'],
  ['settings', 'M4 8h16M4 16h16M9 5v6M15 13v6'],
] as const;
const HINT_ICON = 'M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4';
const RESTART_ICON = 'M4.5 12a8 8 0 1 0 3-6.2L4.5 8.5M4.5 4v4.5H9';

/** Draws a session. */
export class View {
  readonly #session: Session;
  readonly #keys: Keys;
  readonly #keyboard: Keyboard;
  readonly #finish: Feature<Finish, Session>;
  readonly #coaching: Feature<Coaching, Session>;

  constructor(session: Session, keys: Keys) {
    this.#session = session;
    this.#keys = keys;
    this.#keyboard = new Keyboard(session);
    this.#finish = new Feature(session, () => import('./finish.js'));
    this.#coaching = new Feature(session, () => import('./coaching/index.js'));
  }

  render(): TemplateResult {
    const session = this.#session;
    const { shell, t, loader } = session;
    const { heading = t('jordle'), maxGuesses, hints } = shell.settings;
    return renderFrame(shell, {
      heading,
      // Plural rules are slow to build, and a game that starts at once needs none.
      tagline: shell.welcoming ? t('jordleTagline', { count: maxGuesses }) : '',
      style: this.#layout,
      loader,
      dialog: session.panels.value?.render(),
      tools: (help) => [
        // First, so that no other button moves when it goes.
        hints && !session.isOver
          ? iconButton(
              t('hint'),
              HINT_ICON,
              async () => (await this.#coaching.load()).hints.give(),
              'hint-button',
            )
          : nothing,
        help,
        ...PANELS.map(([name, path]) =>
          iconButton(t(name), path, () => session.showPanel(name), `${name}-button`),
        ),
        iconButton(t('restart'), RESTART_ICON, this.#restart, 'restart-button'),
      ],
      body: () => [this.#board(), this.#tray()],
    });
  }

  /** The keyboard alone, just where `render` will put it. */
  renderBare(): HTMLElement {
    const { settings, localizer } = this.#session.shell;
    const frame = div({ class: 'frame' }, div({ class: 'tray' }, this.#keyboard.render()));
    const root = div({ class: `root bare ${settings.theme}`, lang: localizer.lang }, frame);
    root.style.cssText = this.#layout;
    return root;
  }

  get #layout(): string {
    const { game, shell } = this.#session;
    const { maxGuesses } = shell.settings;
    return `--_keys:${Math.max(3, game?.alphabet.rows.length ?? 0)};--_rows:${maxGuesses};--_more:${Math.max(0, maxGuesses - DEFAULT_MAX_GUESSES)}`;
  }

  readonly #restart = (): void => {
    const { host } = this.#session.shell;
    host.restart();
    host.focus({ preventScroll: true });
  };

  #board(): TemplateResult {
    const { shell, t, game, puzzle, dealer, ownWords, play, tiles, isOver } = this.#session;
    const { keyboard, maxGuesses } = shell.settings;
    return html`${dealer?.caption ? html`<p class="caption">${dealer.caption()}</p>` : nothing}
      ${ownWords?.clue}
      <div class="lines">
        <p part="status" role="status">${this.#status()}</p>
        <p role="alert">${play.alert ? html`<span>${play.alert}</span>` : nothing}</p>
      </div>
      <div class="board">
        <input
          class="unseen"
          aria-label=${t('guessField', { count: tiles })}
          inputmode=${keyboard !== 'none' || isOver ? 'none' : 'text'}
          aria-describedby=${puzzle?.clue ? 'clue' : nothing}
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck="false"
          @input=${this.#keys.onText}
          @compositionend=${this.#keys.onText}
        />
        <jordle-grid
          part="grid"
          exportparts="tile,correct,present,absent"
          lang=${shell.localizer.lang}
          dir=${game?.alphabet.rtl ? 'rtl' : 'ltr'}
          .wordLength=${tiles}
          .maxGuesses=${maxGuesses}
          .wordLang=${game?.alphabet.lang}
          .gaps=${ownWords?.gaps}
          .messages=${shell.host.messages}
          .rows=${play.rows}
        ></jordle-grid>
      </div>`;
  }

  #tray(): TemplateResult {
    const { shell, isOver } = this.#session;
    const hasKeyboard = shell.settings.keyboard !== 'none';
    return html`<div class=${isOver ? 'tray over' : 'tray'} ?hidden=${!hasKeyboard && !isOver}>
      ${isOver ? html`${this.#finish.wanted?.render(this.#coaching)}<slot name="finish"></slot>` : hasKeyboard ? this.#keyboard.render() : nothing}
    </div>`;
  }

  #status(): unknown {
    const { t, game, phase, play, shell, progress } = this.#session;
    if (phase === 'won') return t('won');
    if (phase === 'lost' && game) return t('lost', { answer: toCapitals(game.answer, game.alphabet.lang) });
    if (play.isHeld) return shell.t('loading');
    // After a reload, letters that hints revealed are shown again.
    const coaching = progress.revealed ? this.#coaching.wanted : this.#coaching.value;
    return (game && coaching?.status) || t('start');
  }
}

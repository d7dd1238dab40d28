import { html, nothing, type TemplateResult } from 'lit';
import { welcomeImage } from '../../assets/welcome-image.js';
import type { PuzzleProblem } from '../../platform/problem.js';
import { renderBanners, retryButton } from './banners.js';
import type { GameHost } from './game-host.js';
import { HELP_ICON, iconButton } from './icons.js';

export interface Screen {
  readonly heading: string;
  readonly tagline: string;
  /** The game's own picture for the welcome screen. */
  readonly art?: unknown;
  /** Custom properties for the layout, as CSS text. */
  readonly style?: string;
  readonly className?: string;
  /** Says why there is nothing to play, if so, and loads again. */
  readonly game: { readonly problem?: PuzzleProblem; load(): void };
  /** The title bar's buttons, with the help button in its place among them. */
  readonly tools: (help: TemplateResult) => unknown;
  readonly body: () => unknown;
  readonly dialog?: unknown;
}

const hide = (event: Event): boolean => ((event.target as HTMLElement).hidden = true);

const welcome = ({ element, t }: GameHost, { heading, tagline }: Screen): TemplateResult =>
  html`<div part="welcome" class="middle">
    <img alt="" loading="lazy" src=${welcomeImage} @error=${hide} />
    <div>
      <h2 dir="auto" class=${heading.length > 8 ? 'long' : nothing}>${heading}</h2>
      <p>${tagline}</p>
      <button part="play-button" class="pill" @click=${() => play(element)}>${t('play')}</button>
    </div>
  </div>`;

function play(element: GameHost['element']): void {
  element.play();
  element.focus({ preventScroll: true });
}

function bar(host: GameHost, { heading, game, tools }: Screen): TemplateResult {
  const help = iconButton(host.t('instructions'), HELP_ICON, () => host.showHelp(), 'instructions-button');
  return html`<div class="bar">
    <h2><bdi>${heading}</bdi></h2>
    ${game.problem ? help : tools(help)}
  </div>`;
}

function main(host: GameHost, { game, game: { problem }, body }: Screen): unknown {
  return problem
    ? html`<div class="middle">
        <p part="status" role="alert" dir="auto">${problem.message}</p>
        ${problem.retry ? retryButton(host, () => game.load()) : problem.offer?.()}
      </div>`
    : body();
}

function overlays(host: GameHost, { dialog }: Screen): TemplateResult {
  return html`${dialog}
    <p class="unseen" aria-live="polite" aria-atomic="true">${host.announcement}</p>
    <instructions-dialog
      game=${host.game}
      lang=${host.localizer.lang}
      .messages=${host.element.messages}
      @instructions-close=${() => host.update()}
    >
      <slot name="instructions"></slot>
    </instructions-dialog>`;
}

/** Draws a game's box: the welcome screen, or the title bar over the game or its problem. */
export function renderFrame(host: GameHost, screen: Screen): TemplateResult {
  const { localizer, settings } = host;
  const isWelcome = host.isWelcoming && !screen.game.problem;
  // The style is set as a property, which a strict content security policy allows.
  return html`<div
    class="root ${host.preferences.theme ?? settings.theme} ${settings.fill ? 'fill' : ''}"
    lang=${localizer.lang}
    dir=${localizer.dir}
    .style=${screen.style ?? ''}
  >
    <div class="frame ${screen.className}" role="group" aria-label=${screen.heading}>
      ${isWelcome ? nothing : bar(host, screen)}${renderBanners(host)}${(isWelcome ? welcome : main)(host, screen)}${overlays(host, screen)}
    </div>
  </div>`;
}

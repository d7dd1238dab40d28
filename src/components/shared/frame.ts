import { html, nothing, type TemplateResult } from 'lit';
import type { PuzzleProblem } from '../../platform/problem.js';
import { renderBanners, retryButton } from './banners.js';
import type { GameHost } from './game-host.js';
import { HELP_ICON, iconButton } from './icons.js';

export interface Screen {
  readonly heading: string;
  readonly tagline: string;
  /** The game's own picture for the welcome screen: one element, not a `<div>`, which is made to cover it. */
  readonly art?: unknown;
  /** Custom properties for the layout, as CSS text. */
  readonly style?: string;
  /** Says why there is nothing to play, if so, and loads again. */
  readonly game: { readonly problem?: PuzzleProblem; load(): void };
  /** The title bar's buttons, with the help button in its place among them. */
  readonly tools: (help: TemplateResult) => unknown;
  readonly body: () => unknown;
  readonly dialog?: unknown;
}

/** Hides a picture for as long as it is broken. */
export function hideIfBroken({ target, type }: Event): void {
  (target as HTMLElement).hidden = type === 'error';
}

const picture = (src?: string, part?: string): unknown =>
  src && html`<img alt="" part=${part ?? nothing} src=${src} @error=${hideIfBroken} @load=${hideIfBroken} />`;

const title = ({ settings }: GameHost, { heading }: Screen): TemplateResult =>
  html`<h2>${picture(settings.logo, 'logo')}<bdi>${heading}</bdi></h2>`;

function welcome(host: GameHost, screen: Screen): TemplateResult {
  const { element, settings, t } = host;
  const { welcomeImage } = settings;
  const play = (): void => {
    element.play();
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: 'nearest' });
  };
  return html`<div part="welcome" class="middle">
    ${welcomeImage === 'none' ? nothing : (picture(welcomeImage) ?? screen.art)}
    <div>
      ${title(host, screen)}
      <p>${screen.tagline}</p>
      <button part="play-button" class="pill" @click=${play}>${t('play')}</button>
      <p>
        <button part="instructions-button" class="link" @click=${() => host.showHelp()}>
          ${t('instructions')}</button
        ><slot name="tools"></slot>
      </p>
    </div>
  </div>`;
}

function bar(host: GameHost, screen: Screen): TemplateResult {
  const help = iconButton(host.t('instructions'), HELP_ICON, () => host.showHelp(), 'instructions-button');
  return html`<div class="bar">
    ${title(host, screen)}
    <div>${screen.game.problem ? help : [screen.tools(help), host.tools?.()]}<slot name="tools"></slot></div>
  </div>`;
}

const renderProblem = (host: GameHost, { game }: Screen, problem: PuzzleProblem): TemplateResult =>
  html`<div class="middle">
    <p part="status" role="alert" dir="auto">${problem.message}</p>
    ${problem.retry ? retryButton(host, () => game.load()) : problem.offer?.()}
  </div>`;

/** Draws a game's box: the welcome screen, or the title bar over the game or its problem. */
export function renderFrame(host: GameHost, screen: Screen): TemplateResult {
  const { localizer, settings } = host;
  const { problem } = screen.game;
  const isWelcome = host.isWelcoming && !problem;
  // The Arabic translation mirrors the game, which must not happen before the player's eyes.
  const isWaiting = localizer.language === 'ar' && localizer.lang === 'en' && !host.retries.size;
  // The style is set as a property, which a strict content security policy allows.
  return html`<div
    class="root ${host.preferences.theme ?? settings.theme} ${settings.fill ? 'fill' : ''}"
    lang=${localizer.lang}
    dir=${localizer.dir}
    .style=${`opacity:${isWaiting ? 0 : 1};--_letters:${screen.heading.length};${screen.style ?? ''}`}
  >
    <div class="frame" role="group" aria-label=${screen.heading}>
      ${isWelcome ? nothing : bar(host, screen)}${renderBanners(host)}
      ${problem ? renderProblem(host, screen, problem) : isWelcome ? welcome(host, screen) : screen.body()}${screen.dialog}
      <p class="unseen" aria-live="polite" aria-atomic="true">${host.announcement}</p>
      <instructions-dialog
        game=${host.game}
        lang=${localizer.lang}
        .messages=${host.element.messages}
        @instructions-close=${() => host.update()}
      >
        <slot name="instructions"></slot>
      </instructions-dialog>
    </div>
  </div>`;
}

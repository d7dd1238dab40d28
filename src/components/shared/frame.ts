import { html, nothing, type TemplateResult } from 'lit';
import { welcomeImage } from '../../assets/welcome-image.js';
import type { Loader } from './loader.js';
import type { Shell } from './game-host.js';
import { HELP_ICON, iconButton } from './icons.js';

export interface Screen {
  readonly heading: string;
  readonly tagline: string;
  /** Custom properties for the layout, as CSS text. */
  readonly style?: string;
  readonly loader: Loader;
  /** The title bar's buttons, with the help button in its place among them. */
  readonly tools: (help: TemplateResult) => unknown;
  readonly body: () => unknown;
  readonly dialog?: unknown;
}

const hide = (event: Event): boolean => ((event.target as HTMLElement).hidden = true);

const welcome = ({ host, t }: Shell, { heading, tagline }: Screen): TemplateResult =>
  html`<div part="welcome" class="middle">
    <img alt="" loading="lazy" src=${welcomeImage} @error=${hide} />
    <div>
      <h2 dir="auto" class=${heading.length > 8 ? 'long' : nothing}>${heading}</h2>
      <p>${tagline}</p>
      <button part="play-button" class="pill" @click=${() => play(host)}>${t('play')}</button>
    </div>
  </div>`;

function play(host: Shell['host']): void {
  host.play();
  host.focus({ preventScroll: true });
}

function retryButton({ host, t }: Shell, retry: () => void): TemplateResult {
  const onClick = (): void => {
    retry();
    host.focus({ preventScroll: true });
  };
  return html`<button class="pill" @click=${onClick}>${t('retry')}</button>`;
}

function bar(shell: Shell, { heading, loader, tools }: Screen): TemplateResult {
  const help = iconButton(shell.t('instructions'), HELP_ICON, () => shell.showHelp(), 'instructions-button');
  return html`<div class="bar">
    <h2><bdi>${heading}</bdi></h2>
    ${loader.problem ? help : tools(help)}
  </div>`;
}

function main(shell: Shell, { loader, loader: { problem }, body }: Screen): unknown {
  return problem
    ? html`<div class="middle">
        <p part="status" role="alert" dir="auto">${problem.message}</p>
        ${problem.retry ? retryButton(shell, () => loader.start()) : problem.offer?.()}
      </div>`
    : body();
}

const failure = (shell: Shell): TemplateResult =>
  html`<div class="failed">
    <p role="alert">${shell.t('loadFailed')}</p>
    ${retryButton(shell, () => shell.retry())}
  </div>`;

function overlays(shell: Shell, { dialog }: Screen): TemplateResult {
  return html`${dialog}
    <p class="unseen" aria-live="polite" aria-atomic="true">${shell.announcement}</p>
    <instructions-dialog
      game=${shell.game}
      lang=${shell.localizer.lang}
      .messages=${shell.host.messages}
      @instructions-close=${() => shell.update()}
    >
      <slot name="instructions"></slot>
    </instructions-dialog>`;
}

/** Draws a game's box: the welcome screen, or the title bar over the game or its problem. */
export function renderFrame(shell: Shell, screen: Screen): TemplateResult {
  const { localizer, settings } = shell;
  const isWelcome = shell.welcoming && !screen.loader.problem;
  // The style is set as a property, which a strict content security policy allows.
  return html`<div
    class="root ${shell.preferences.theme ?? settings.theme}"
    lang=${localizer.lang}
    dir=${localizer.dir}
    .style=${screen.style ?? ''}
  >
    <div class="frame" role="group" aria-label=${screen.heading}>
      ${isWelcome ? nothing : bar(shell, screen)}${shell.retries.length ? failure(shell) : nothing}${(isWelcome ? welcome : main)(shell, screen)}${overlays(shell, screen)}
    </div>
  </div>`;
}

import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { controlStyles } from '../components/shared/styles/controls.styles.js';
import { renderDialog, syncDialog } from '../components/shared/dialog.js';
import { dialogStyles } from '../components/shared/styles/dialog.styles.js';
import { themeStyles } from '../components/shared/styles/theme.styles.js';
import { encodePuzzle } from '../core/codes/puzzle-code.js';
import { alphabetFor } from '../core/language/alphabets.js';
import { findWordFault, MAX_TILES, MIN_TILES } from '../core/language/playable.js';
import { define } from '../platform/define.js';
import { selectAll, share } from '../platform/share.js';
import { isPrivate, playerLink, siteAddress } from './address.js';
import { challengeStyles } from './challenge.styles.js';

const OUTCOMES = { shared: '', cancelled: '', copied: 'Copied.', failed: 'Select the link and copy it.' };

/** For a game's `finish` slot on this site: makes a link to a word of the player's own. */
class Challenge extends LitElement {
  static override styles = [themeStyles, controlStyles, dialogStyles, challengeStyles];

  #state = { open: false, link: '', note: '' };

  #set(change: Partial<{ open: boolean; link: string; note: string }>): void {
    this.#state = { ...this.#state, ...change };
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { link, note } = this.#state;
    const body = html`<form @submit=${this.#makeLink}>
        <label>
          Your word
          <input
            name="word"
            autocomplete="off"
            autocapitalize="off"
            @input=${() => this.#set({ link: '', note: '' })}
          />
        </label>
        <button class="pill">Make a link</button>
      </form>
      ${
        link
          ? html`<label>The link <input readonly .value=${link} @focus=${selectAll} /></label>
              <button class="pill" @click=${async () => this.#set({ note: OUTCOMES[await share(link)] })}>
                Send the link
              </button>`
          : nothing
      }
      <p role="status">${note}</p>`;
    return html`<div class="root" lang="en" dir="ltr">
      <button @click=${() => this.#set({ open: true })}>Challenge a friend</button>
      ${renderDialog({ title: 'Challenge a friend', closeLabel: 'Close', body, onClose: () => this.#set({ open: false }) })}
    </div>`;
  }

  protected override updated(): void {
    const dialog = this.renderRoot.querySelector('dialog');
    const isOpening = this.#state.open && !dialog?.open;
    syncDialog(dialog, this.#state.open);
    if (isOpening) dialog?.querySelector('input')?.focus();
  }

  readonly #makeLink = async (event: Event): Promise<void> => {
    event.preventDefault();
    const answer = (new FormData(event.target as HTMLFormElement).get('word') as string).trim();
    const game = this.closest('jordle-game');
    const lang = game?.lang || undefined;
    const wordLang = game?.wordLang ?? lang;
    if (findWordFault(answer, alphabetFor([answer], wordLang))) {
      return this.#set({
        link: '',
        note: `Use ${MIN_TILES} to ${MAX_TILES} letters, with no digits or symbols.`,
      });
    }
    const code = await encodePuzzle({ game: 'jordle', heading: 'Your challenge', answer, lang, wordLang });
    const note = isPrivate(siteAddress())
      ? 'This site is on your computer only, so others cannot open the link.'
      : 'The link is ready.';
    this.#set({ link: playerLink(siteAddress(), code), note });
  };
}

define('jordle-challenge', Challenge);

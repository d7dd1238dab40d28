import { html, nothing, type TemplateResult } from 'lit';
import { MAX_ANSWER } from '../../core/flashcards/step.js';
import { watch } from '../../core/watch.js';
import { moveFocus } from '../shared/roving-focus.js';
import type { FlashcardsContext } from './context.js';
import type { Question } from './question.js';

/** The most keys in a row that the smallest phone has room for. */
const MAX_ROW = 11;

/** Keeps the focus in the field, and with it a phone's keyboard on screen. */
const keepFocus = (event: Event): void => event.preventDefault();

/** The field for a typed answer. It is one element from card to card, so a phone's keyboard stays open. */
export class Typing {
  readonly #game: FlashcardsContext;
  readonly #hasOtherTurn = watch();

  constructor(game: FlashcardsContext) {
    this.#game = game;
  }

  render(question: Question): TemplateResult {
    const { t, wordLang } = this.#game;
    const { side, stage, deck } = question;
    const letters = deck.lettersFor(side);
    const lang = side === 'word' ? wordLang : nothing;
    return html`<form
        @submit=${(event: Event) => this.#submit(event, question)}
        @keydown=${this.#keepKeys}
        @keyup=${this.#keepKeys}
      >
        <input
          part="field"
          class="main"
          aria-label=${t('answerField')}
          aria-describedby="status card"
          lang=${lang}
          dir="auto"
          maxlength=${MAX_ANSWER}
          enterkeyhint="go"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck="false"
          writingsuggestions="false"
        />
        <button
          class="pill"
          part=${stage === 'answered' ? 'next-button' : 'check-button'}
          @mousedown=${keepFocus}
        >
          <span>${t(stage === 'answered' ? 'goOn' : 'check')}</span
          ><span class="room" aria-hidden="true">${t(stage === 'answered' ? 'check' : 'goOn')}</span>
        </button>
      </form>
      ${
        letters.length
          ? html`<div
              class="letters"
              .style=${`--_keys:${Math.ceil(letters.length / Math.ceil(letters.length / MAX_ROW))}`}
              role="group"
              aria-label=${t('specialLetters')}
              lang=${lang}
              dir="auto"
              translate="no"
              @keydown=${moveFocus}
            >
              ${letters.map(
                (letter, place) =>
                  html`<button
                    part="key"
                    tabindex=${place ? -1 : 0}
                    @mousedown=${keepFocus}
                    @click=${() => this.#insert(letter)}
                  >
                    ${letter}
                  </button>`,
              )}
            </div>`
          : nothing
      }`;
  }

  /** Empties the field for each new try. An answer that was right stays to be seen. */
  follow({ lesson, stage, given = '' }: Question): void {
    const field = this.#field;
    if (
      field &&
      this.#hasOtherTurn(lesson.from, lesson.done, lesson.items[lesson.queue[0].item].card, stage, given)
    )
      field.value = stage === 'answered' ? given : '';
  }

  get #field(): HTMLInputElement | null | undefined {
    return this.#game.host.find<HTMLInputElement>('[part=field]');
  }

  /** A page's shortcuts cannot see that a key went to a field in here. */
  readonly #keepKeys = (event: KeyboardEvent): void => {
    if (!event.ctrlKey && !event.metaKey && !/^(Tab|Escape)$/.test(event.key)) event.stopPropagation();
  };

  #submit(event: Event, { stage, play }: Question): void {
    const text = this.#field?.value.trim();
    event.preventDefault();
    if (stage === 'answered') this.#game.act({ type: 'next' });
    else if (text) this.#game.act({ type: 'answer', text });
    else play?.();
    this.#game.host.element.focus({ preventScroll: true });
  }

  #insert(letter: string): void {
    const field = this.#field;
    field?.focus({ preventScroll: true });
    field?.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
  }
}

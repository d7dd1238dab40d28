import { html, type TemplateResult } from 'lit';
import type { GameName } from '../../core/games.js';
import type { HELP } from '../../core/help.js';
import { markLetters } from '../../core/jordle/marks.js';
import { graphemes } from '../../core/language/alphabet.js';
import type { MORE_HELP } from '../../core/more-help.js';
import type { helpMessages } from '../../i18n/en/help.js';
import type { moreHelpMessages } from '../../i18n/en/more-help.js';
import type { Translate } from '../../i18n/format.js';
import type { Messages } from '../../i18n/messages.js';

export type Block = (typeof HELP & typeof MORE_HELP)[GameName][number];
type Texts = Translate<typeof helpMessages & typeof moreHelpMessages>;

/** Examples are drawn by the real grid. */
const renderRow = (tiles: readonly string[], marks: string, messages?: Partial<Messages>): TemplateResult =>
  html`<jordle-grid
    max-guesses="1"
    .wordLength=${tiles.length}
    .messages=${messages}
    .rows=${[{ guess: tiles.join(''), marks }]}
  ></jordle-grid>`;

export function renderBlock(block: Block, t: Texts, messages?: Partial<Messages>): TemplateResult {
  switch (block.kind) {
    case 'heading':
      return html`<h3>${t(block.text)}</h3>`;
    case 'paragraph':
      return html`<p>${t(block.text)}</p>`;
    case 'list':
      return html`<ul>
        ${block.items.map((key) => html`<li>${t(key)}</li>`)}
      </ul>`;
    case 'legend': {
      const letters = graphemes(t(block.word));
      const items = block.items.map(
        ({ mark, text }, index) =>
          html`<li>
            <div aria-hidden="true">${renderRow([letters[index]], mark, messages)}</div>
            ${t(text)}
          </li>`,
      );
      return html`<ul class="legend">
        ${items}
      </ul>`;
    }
    case 'scored-guess': {
      const guess = graphemes(t(block.guess));
      return renderRow(guess, markLetters(guess, graphemes(t(block.answer))), messages);
    }
  }
}

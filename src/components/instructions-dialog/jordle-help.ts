import { html, type TemplateResult } from 'lit';
import { markLetters } from '../../core/jordle/marks.js';
import { graphemes } from '../../core/language/alphabet.js';
import type { helpMessages } from '../../i18n/en/help.js';
import type { Translate } from '../../i18n/format.js';
import type { Messages } from '../../i18n/messages.js';

/** The rules of Jordle. The example is drawn by the real grid and scorer. */
export function jordleHelp(t: Translate<typeof helpMessages>, messages?: Partial<Messages>): TemplateResult {
  const example = graphemes(t('helpExampleGuess'));
  const answer = graphemes(t('helpExampleAnswer'));
  const row = (tiles: readonly string[], marks: string): TemplateResult =>
    html`<jordle-grid
      max-guesses="1"
      .wordLength=${tiles.length}
      .messages=${messages}
      .rows=${[{ guess: tiles.join(''), marks }]}
    ></jordle-grid>`;
  const legend = (['helpCorrect', 'helpPresent', 'helpAbsent'] as const).map(
    (key, index) =>
      html`<li>
        <div aria-hidden="true">${row([answer[index]], 'gyi'[index])}</div>
        ${t(key)}
      </li>`,
  );
  return html`<ul>
      <li>${t('helpGoal')}</li>
      <li>${t('helpType')}</li>
      <li>${t('helpMarks')}</li>
    </ul>
    <ul class="legend">
      ${legend}
    </ul>
    <h3>${t('helpRepeatsTitle')}</h3>
    <p>${t('helpRepeats')}</p>
    ${row(example, markLetters(example, answer))}
    <p>${t('helpExample')}</p>`;
}

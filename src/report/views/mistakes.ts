import { html, nothing, type TemplateResult } from 'lit';
import type { Mistake, WordFigures } from '../../core/report/figures.js';
import { t } from '../../maker/language/translate.js';
import type { Shown } from '../state.js';

const MAX_WORDS = 8;
const MAX_EACH = 3;

/** What a wrong answer is in each game. */
const TITLE_KEYS = {
  jordle: 'reportGuesses',
  concentration: 'reportPairs',
  crossword: 'reportSpellings',
  flashcards: 'reportSpellings',
  'word-search': 'reportSpellings',
} as const;

export function renderMistakes({ report, figures }: Shown): unknown {
  const words = figures.words
    .filter(({ mistakes }) => mistakes.length)
    .sort((a, b) => b.mistakes[0].count - a.mistakes[0].count)
    .slice(0, MAX_WORDS);
  if (!words.length) return nothing;
  const renderMistake = ({ given, count }: Mistake): TemplateResult =>
    html`<dd class="chip"><bdi>${given}</bdi> <b>×${count}</b></dd>`;
  const renderWord = ({ word, mistakes }: WordFigures): TemplateResult =>
    html`<div>
      <dt><bdi lang=${report.wordLang ?? nothing}>${word}</bdi></dt>
      ${mistakes.slice(0, MAX_EACH).map(renderMistake)}
    </div>`;
  return html`<section aria-labelledby="mistakes-title">
    <h3 id="mistakes-title">${t(TITLE_KEYS[report.game])}</h3>
    <dl class="mistakes">${words.map(renderWord)}</dl>
  </section>`;
}

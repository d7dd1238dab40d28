// One pupil's attempts and answers, in a dialog.
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Attempt } from '../../core/report/attempt.js';
import { t } from '../../maker/language/translate.js';
import { focusSoon } from '../../maker/ui/controls.js';
import type { ReportState, Shown } from '../state.js';
import { formatMoment } from './format.js';
import { renderMark } from './marks.js';

/** It is not in the page until Lit has finished drawing. */
const open = (dialog?: Element): void =>
  queueMicrotask(() => dialog instanceof HTMLDialogElement && dialog.showModal());

export function renderAnswers(state: ReportState, { report, figures }: Shown): unknown {
  const pupil = figures.pupils.find(({ attempts }) => attempts[0].id === state.openPupil);
  if (!pupil) return nothing;
  const renderAttempt = (attempt: Attempt): TemplateResult => {
    const { at, result } = attempt;
    const erase = (): void => {
      const text = t('deleted', { name: `${pupil.name}, ${formatMoment(at)}` });
      const undo = state.store.erase(report, [attempt]);
      const other = report.attempts.find((kept) => kept !== attempt);
      if (other) state.show(other);
      state.change({ openPupil: undefined, notice: { text, undo } });
      focusSoon('.notices button');
    };
    return html`<li class="row heading" aria-current=${attempt === pupil.counted}>
      <span
        ><b>${result.score}/${result.total}</b> ·
        <bdi>${formatMoment(at)}</bdi>${result.completed ? '' : ` · ${t('reportUnfinished')}`}</span
      >
      <button class="button quiet small erase" @click=${erase}>
        ${t('reportErase')}<span class="unseen"> ${formatMoment(at)}</span>
      </button>
    </li>`;
  };
  const renderAnswer = (place: number): TemplateResult => {
    const { wrong = [], hints = 0 } = pupil.items[place] ?? {};
    return html`<li>
      ${renderMark(pupil.marks[place])}
      <b><bdi lang=${report.wordLang ?? nothing}>${figures.words[place].word}</bdi></b>
      ${wrong.map((given) => html`<bdi class="chip">${given}</bdi>`)}
      ${hints ? html`<small>${t('reportHints', { count: hints })}</small>` : nothing}
    </li>`;
  };
  const places = (['wrong', 'helped', 'untried', 'right'] as const).flatMap((wanted) =>
    pupil.marks.flatMap((mark, place) => (mark === wanted ? place : [])),
  );
  return html`<dialog
    class="answers no-print"
    aria-labelledby="pupil-title"
    ${ref(open)}
    @close=${() => state.change({ openPupil: undefined })}
  >
    <form method="dialog" class="row heading">
      <h2 id="pupil-title"><bdi>${pupil.name}</bdi></h2>
      <button class="button">${t('ok')}</button>
    </form>
    <ul class="attempts" aria-label=${t('reportAttempts')}>
      ${pupil.attempts.map(renderAttempt)}
    </ul>
    <ul class="given">
      ${places.map(renderAnswer)}
    </ul>
  </dialog>`;
}

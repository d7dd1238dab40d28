import { html, nothing, type TemplateResult } from 'lit';
import type { QuizContext } from './context.js';

export const keyHint = (key: string): TemplateResult => html`<kbd aria-hidden="true">${key}</kbd>`;

/** It is never `disabled`, which would drop the focus. The rules ignore an action that means nothing. */
export const keyButton = (label: string, key: string, action: () => void, isOff = false): TemplateResult =>
  html`<button
    class="plain"
    aria-keyshortcuts=${key}
    aria-disabled=${isOff ? 'true' : nothing}
    @click=${action}
  >
    ${label}${keyHint(key)}
  </button>`;

export const undoButton = ({ quiz, t, dispatch }: QuizContext): TemplateResult =>
  keyButton(
    t('undoPoint'),
    'U',
    () => dispatch({ type: 'undo' }),
    !quiz.points.some((team) => team < quiz.teamCount),
  );

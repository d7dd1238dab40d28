// The buttons under the card.
import { html, nothing, type TemplateResult } from 'lit';
import type { Action } from '../../core/flashcards/state.js';
import { icon } from '../shared/icons.js';
import type { FlashcardsContext } from './context.js';
import { optionsOf, type Question } from './question.js';
import { sizeOf } from './text-size.js';

const RIGHT_ICON = 'M4.5 12.5l5 5 10-11';
const WRONG_ICON = 'M6 6l12 12M18 6L6 18';
const NEXT: Action = { type: 'next' };

/** After any press the focus goes to what is wanted next, which also opens a phone's keyboard. */
const doing = (game: FlashcardsContext, action: Action) => (): void => {
  game.act(action);
  game.host.element.focus({ preventScroll: true });
};

export function renderOptions(game: FlashcardsContext, question: Question): TemplateResult {
  const { answer, given, stage, side } = question;
  const isAnswered = stage === 'answered';
  const renderOption = (text: string, place: number): TemplateResult => {
    const mark = !isAnswered ? '' : text === answer ? ' right' : text === given ? ' wrong' : '';
    return html`<button
      part="option${mark}"
      class=${place || isAnswered ? nothing : 'main'}
      aria-keyshortcuts=${place + 1}
      aria-disabled=${isAnswered}
      @click=${doing(game, { type: 'answer', text })}
    >
      <b aria-hidden="true">${mark ? icon(text === answer ? RIGHT_ICON : WRONG_ICON) : place + 1}</b
      ><span .style=${sizeOf(text)} lang=${side === 'word' ? game.wordLang : nothing} dir="auto"
        >${text}</span
      >
    </button>`;
  };
  return html`<div class="options" role="group" aria-labelledby="status" translate="no">
    ${optionsOf(question).map(renderOption)}
  </div>`;
}

/** The last row: what moves the lesson on, or the ways out of a question. */
export function renderButtons(game: FlashcardsContext, question: Question): unknown {
  const { t } = game;
  const { exercise, stage, isHeard, maySkip } = question;
  const button = (
    text: string,
    part: string,
    action: Action,
    look = 'pill main',
    key?: number,
  ): TemplateResult =>
    html`<button class=${look} part=${part} aria-keyshortcuts=${key ?? nothing} @click=${doing(game, action)}>
      ${text}
    </button>`;
  const isTyped = /type|listen/.test(exercise);
  const noSound = isHeard
    ? button(t('cannotListen'), 'hint-button', { type: 'prompt', isAsked: true }, 'link')
    : nothing;
  if (stage === 'turned')
    return [
      button(t('notYet'), 'missed-button', { type: 'grade', knew: false }, 'pill quiet', 1),
      button(t('knewIt'), 'known-button', { type: 'grade', knew: true }, 'pill main', 2),
    ];
  if (stage === 'correcting') return maySkip ? button(t('goOn'), 'next-button', NEXT, 'link') : nothing;
  if (exercise === 'see' || stage === 'answered')
    return isTyped ? nothing : button(t('goOn'), 'next-button', NEXT);
  if (exercise === 'flip') return [noSound, button(t('turnCard'), 'turn-button', NEXT)];
  return [noSound, button(t('dontKnow'), 'skip-button', { type: 'answer', text: '' }, 'link')];
}

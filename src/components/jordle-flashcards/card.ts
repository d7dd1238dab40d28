import { html, nothing, type TemplateResult } from 'lit';
import type { Letter } from '../../core/flashcards/compare.js';
import { renderAbout } from '../shared/about.js';
import type { FlashcardsContext } from './context.js';
import type { Question } from './question.js';
import { sizeOf } from './text-size.js';

const renderLetters = (letters: readonly Letter[]): unknown =>
  letters.map(({ text, differs }) => (differs ? html`<mark>${text}</mark>` : text));

/** The back of the card: the answer, under what was typed wrongly. */
function renderAnswer(
  game: FlashcardsContext,
  { deck, card, side, stage, given, answer }: Question,
): TemplateResult {
  const lang = side === 'word' ? game.wordLang : nothing;
  const letters = stage === 'correcting' && given ? deck.compare(card, side, given) : undefined;
  // prettier-ignore
  return html`<div class="back" translate="no" .style=${sizeOf(answer)}>
    ${letters && html`<p part="given" lang=${lang} dir="auto">${renderLetters(letters.given)}</p>`}
    <p part="answer" lang=${lang} dir="auto">${letters ? renderLetters(letters.wanted) : answer}</p>
  </div>`;
}

export function renderCard(game: FlashcardsContext, question: Question): TemplateResult {
  const { host, media, wordLang } = game;
  const { prompt, card, side, isOpen, isHeard, play, exercise, stage, verdict } = question;
  const look =
    verdict &&
    (verdict === 'right' || (stage === 'answered' && exercise !== 'choose' && exercise !== 'flip')
      ? ' right'
      : ' wrong');
  const turn = (event: Event): unknown =>
    exercise === 'flip' &&
    !isOpen &&
    event.target instanceof Element &&
    !event.target.closest('button') &&
    game.act({ type: 'next' });
  // The card turns for a pointer. The keys have a button for that.
  // eslint-disable-next-line lit-a11y/click-events-have-key-events
  return html`<div
    part="card${look ?? ''}"
    id="card"
    class="${exercise} ${isHeard ? 'heard' : ''}"
    role="group"
    aria-labelledby="status"
    tabindex="0"
    @click=${turn}
  >
    <div class="front" .style=${sizeOf(prompt.text)}>
      ${prompt.picture}
      ${prompt.text ? html`<p part="prompt" lang=${side === 'clue' ? wordLang : nothing} translate="no" dir="auto">${prompt.text}</p>` : nothing}
    </div>
    ${isOpen ? renderAnswer(game, question) : nothing} ${play && media.button(play)}
    ${isOpen && stage !== 'correcting' ? renderAbout(host, { ...card.entry, also: card.entry.also?.filter((other) => !card.written.includes(other)) }) : nothing}
  </div>`;
}

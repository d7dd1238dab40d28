import { html, nothing, type TemplateResult } from 'lit';
import { icon, iconButton } from '../../components/shared/icons.js';
import { SOUND_ICON } from '../../components/shared/media.js';
import { formatDuration } from '../../core/duration.js';
import type { Question } from '../../core/quiz/questions.js';
import { scoresOf, timeLeft } from '../../core/quiz/state.js';
import { keyButton, keyHint, undoButton } from './buttons.js';
import { type QuizContext, teamName } from './context.js';

const START_ICON = 'M8 5v14l11-7z';
const PAUSE_ICON = 'M8 5v14M16 5v14';
const SETTINGS_ICON = 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5';

/** A longer answer shows its lengths as figures alone. */
const MAX_BLANKS = 30;

/** How a text breaks into lines in a box that is about `shape` letters wide for each line of its height. */
function wrap(text: string, shape: number): { lines: number; letters: number } {
  const lines = Math.ceil(Math.sqrt(text.length / shape)) || 1;
  const longestWord = Math.min(30, Math.max(...text.split(/\s/).map(({ length }) => length)));
  return { lines, letters: Math.max(longestWord, (text.length / lines) * (lines > 1 ? 1.25 : 1), 1) };
}

/** What the styles need to make a text as large as its box allows, on a wide screen and on a narrow one. */
function fit(text: string, shape: number): string {
  const [wide, narrow] = [wrap(text, shape), wrap(text, shape / 3)];
  return `--_lines:${wide.lines};--_letters:${wide.letters};--_narrow-lines:${narrow.lines};--_narrow-letters:${narrow.letters}`;
}

function renderClue({ t, wordLang, playSound, dropMedium }: QuizContext, question: Question): TemplateResult {
  const { clue, image, audio, anagram } = question;
  const picture = html`<img src=${image ?? ''} alt=${t('picture')} @error=${() => dropMedium(image)} />`;
  const sound = html`<button
    class="sound"
    aria-label=${t('playSound')}
    aria-keyshortcuts="P"
    @click=${playSound}
  >
    ${icon(SOUND_ICON)}${keyHint('P')}
  </button>`;
  const text = clue
    ? html`<div class="fit"><p dir="auto" .style=${fit(clue, 16)}>${clue}</p></div>`
    : html`<div class="fit">
        <p .style=${fit(anagram, 24)}>
          <small>${t('anagram', { letters: '' })}</small><bdi lang=${wordLang}>${anagram}</bdi>
        </p>
      </div>`;
  return html`<div class="clue">
    ${image ? picture : nothing}${audio ? sound : nothing}${clue || !(image ?? audio) ? text : nothing}
  </div>`;
}

function renderBlanks({ lengths, word }: Question): unknown {
  const parts = (lengths.match(/\d+/g) ?? []).map(Number);
  const count = parts.reduce((sum, part) => sum + part, 0);
  const blanks = (length: number): TemplateResult =>
    html`<span>${Array.from({ length }, () => html`<i></i>`)}</span>`;
  const isRightToLeft = /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(word);
  return (
    lengths &&
    html`<p
      class="blanks"
      dir=${isRightToLeft ? 'rtl' : 'ltr'}
      .style=${`--_letters:${count > MAX_BLANKS ? lengths.length : count + parts.length * 2}`}
    >
      ${count > MAX_BLANKS ? nothing : parts.map(blanks)}<b dir="ltr">(${lengths})</b>
    </p>`
  );
}

function renderAnswer({ t, wordLang }: QuizContext, { word, remark, also, note }: Question): TemplateResult {
  const extras = [also?.length ? t('alsoRight', { words: also.join(', ') }) : '', note].filter(Boolean);
  const shown = remark ? `${word} (${remark})` : word;
  return html`<div class="fit">
      <p class="word" dir="auto" lang=${wordLang} .style=${fit(shown, 32)}>${shown}</p>
    </div>
    ${extras.length ? html`<p class="extras" dir="auto">${extras.join(' · ')}</p>` : nothing}`;
}

function renderTeams(context: QuizContext): TemplateResult {
  const button = (score: number, team: number): TemplateResult =>
    html`<button
      class="team team-${team}"
      aria-keyshortcuts=${team + 1}
      @click=${() => context.dispatch({ type: 'point', team })}
    >
      <bdi>${teamName(context, team)}</bdi> <b>${score}</b
      ><span class="plus">+1${keyHint(String(team + 1))}</span>
    </button>`;
  return html`<div
    class="teams"
    role="group"
    aria-label=${context.t('teams')}
    data-count=${context.quiz.teamCount}
  >
    ${scoresOf(context.quiz).map(button)}
  </div>`;
}

export function renderQuestion(context: QuizContext, question: Question, now: number): TemplateResult {
  const { quiz, total, t, dispatch } = context;
  const { isRevealed, queue } = quiz;
  const left = timeLeft(quiz, now);
  const isUp = !left && !isRevealed;
  const isRunning = quiz.isTimed && !isUp;
  const timerLabel = t(isRunning ? 'pauseTimer' : 'startTimer');
  return html`<div class="question ${isUp ? 'up' : ''}" tabindex="-1">
    <header>
      <h1>${t('progress', { number: total - queue.length + 1, count: total })}</h1>
      <strong role="status">${isUp ? t('timeUp') : ''}</strong>
      <span role="timer">${formatDuration(Math.ceil(left / 1000) * 1000)}</span>
      <button
        class="plain"
        title=${timerLabel}
        aria-label=${timerLabel}
        aria-keyshortcuts="T"
        @click=${() => dispatch({ type: 'toggle-timer' })}
      >
        ${icon(isRunning ? PAUSE_ICON : START_ICON)}${keyHint('T')}
      </button>
      ${iconButton(t('settings'), SETTINGS_ICON, () => dispatch({ type: 'show', screen: 'setup' }))}
      <jordle-full-screen></jordle-full-screen>
    </header>
    <div class="time"><i .style=${`width:${left / quiz.seconds / 10}%`}></i></div>
    <div class="stage" aria-live="polite">
      ${renderClue(context, question)}
      <div class="answer ${isRevealed ? 'revealed' : ''}">
        ${isRevealed ? renderAnswer(context, question) : renderBlanks(question)}
      </div>
    </div>
    ${renderTeams(context)}
    <div class="actions">
      ${undoButton(context)}
      ${keyButton(t('skipWord'), 'S', () => dispatch({ type: 'skip' }), isRevealed || queue.length < 2)}
      <button
        class="pill"
        aria-keyshortcuts="Space"
        @click=${() => dispatch({ type: isRevealed ? 'next' : 'reveal' })}
      >
        ${t(!isRevealed ? 'reveal' : queue.length > 1 ? 'next' : 'goOn')}${keyHint('→')}
      </button>
      ${keyButton(t('standings'), 'E', () => dispatch({ type: 'show', screen: 'standings' }))}
    </div>
  </div>`;
}

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_NAME_LENGTH, MAX_SECONDS, MAX_TEAMS, MIN_SECONDS, MIN_TEAMS } from '../../core/quiz/state.js';
import type { QuizContext } from './context.js';

const TEAM_COUNTS = Array.from({ length: MAX_TEAMS - MIN_TEAMS + 1 }, (_, index) => MIN_TEAMS + index);

const valueOf = ({ target }: Event): string => (target instanceof HTMLInputElement ? target.value : '');

/** The teams and the time. The teacher can come back to it in mid-quiz. */
export function renderSetup({ quiz, heading, total, t, dispatch }: QuizContext): TemplateResult {
  const hasBegun = quiz.queue.length < total || quiz.isRevealed;
  const play = (event: Event): void => {
    event.preventDefault();
    dispatch({ type: 'show', screen: 'question' });
  };
  const countChoice = (count: number): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name="teams"
        .checked=${count === quiz.teamCount}
        @change=${() => dispatch({ type: 'set-teams', count })}
      />${count}
    </label>`;
  const nameField = (name: string, team: number): TemplateResult =>
    html`<input
      class="team-${team}"
      aria-label=${t('team', { number: team + 1 })}
      placeholder=${t('team', { number: team + 1 })}
      maxlength=${MAX_NAME_LENGTH}
      autocomplete="off"
      .value=${live(name)}
      @input=${(event: Event) => dispatch({ type: 'rename', team, name: valueOf(event) })}
    />`;
  return html`<form class="setup" tabindex="-1" novalidate @submit=${play}>
    <header>
      <div>
        <p>${heading && t('classQuiz')}</p>
        <h1><bdi>${heading ?? t('classQuiz')}</bdi></h1>
      </div>
      <jordle-full-screen></jordle-full-screen>
    </header>
    <div class="row" role="radiogroup" aria-labelledby="teams">
      <b id="teams">${t('teams')}</b>
      <div class="counts">${TEAM_COUNTS.map(countChoice)}</div>
    </div>
    <div class="names">${quiz.names.slice(0, quiz.teamCount).map(nameField)}</div>
    <label class="row">
      <b>${t('secondsEach')}</b>
      <input
        type="number"
        min=${MIN_SECONDS}
        max=${MAX_SECONDS}
        step="5"
        .value=${String(quiz.seconds)}
        @change=${(event: Event) => dispatch({ type: 'set-seconds', seconds: parseFloat(valueOf(event)) })}
      />
    </label>
    <button class="pill">${t(hasBegun ? 'goOn' : 'play')}</button>
  </form>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../components/shared/icons.js';
import { type Standing, standingsOf } from '../../core/quiz/state.js';
import { undoButton } from './buttons.js';
import { type QuizContext, teamName } from './context.js';

const CUP_ICON = 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 4.5 4 5M17 6h3.5c0 3-1.5 4.5-4 5M12 14v6M8 20h8';

export function renderStandings(context: QuizContext): TemplateResult {
  const { quiz, t, dispatch, restart, isAskingToRestart } = context;
  const standings = standingsOf(quiz);
  const [first, second] = standings;
  const isOver = !quiz.queue.length;
  const row = ({ team, score, place }: Standing): TemplateResult =>
    html`<li class="team-${team}" .style=${`--_share:${(100 * score) / (first.score || 1)}%`}>
      <span>${place}</span>
      <bdi>${teamName(context, team)}</bdi> ${place === 1 && score ? icon(CUP_ICON) : nothing} <b>${score}</b>
    </li>`;
  const goOn = html`<button class="pill" @click=${() => dispatch({ type: 'show', screen: 'question' })}>
    ${t('goOn')}
  </button>`;
  const again = html`<button class=${isOver ? 'pill' : 'plain'} @click=${restart}>
    ${t(isOver ? 'playAgain' : 'startAgain')}
  </button>`;
  const actions = html`<div class="actions">${undoButton(context)}${isOver ? nothing : goOn}${again}</div>`;
  const question = html`<div class="actions">
    <p role="alert">${t('restartQuiz')}</p>
    ${goOn}${again}
  </div>`;
  return html`<div class="standings" tabindex="-1">
    <header>
      <h1>${isOver && second.place === 1 ? t('tie') : t('standings')}</h1>
      <jordle-full-screen></jordle-full-screen>
    </header>
    <ol .style=${`--_teams:${quiz.teamCount}`}>
      ${standings.map(row)}
    </ol>
    ${isAskingToRestart ? question : actions}
  </div>`;
}

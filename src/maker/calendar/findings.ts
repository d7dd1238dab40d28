// What is wrong with a schedule, in words.
import { html, nothing, type TemplateResult } from 'lit';
import type { DayReview, ScheduleReview } from '../../core/jordle/schedule-review.js';
import { formatDate } from '../../i18n/format-date.js';
import { showDay } from '../games/schedule.js';
import { language, t } from '../language/translate.js';
import type { Row } from '../library/list.js';

/** Time enough to write more. */
const RUNS_OUT_SOON = 14;
/** A schedule for weekdays has a gap each week, which must not bury the rest. */
const MAX_SHOWN = 8;

/** The gravest first. */
const FAULTS = [
  { mark: 'markOffensive', title: 'foundOffensive', has: ({ isOffensive }: DayReview) => isOffensive },
  { mark: 'markUnknown', title: 'foundUnknown', has: ({ isUnknown }: DayReview) => isUnknown },
  { mark: 'markRepeat', title: 'foundRepeats', has: ({ repeats }: DayReview) => repeats },
] as const;

/** One word for a day's cell. */
export function markOf(day?: DayReview): string | undefined {
  const fault = day && FAULTS.find(({ has }) => has(day));
  return fault && t(fault.mark);
}

export const explainDay = ({ isOffensive, isUnknown, repeats }: DayReview): string[] =>
  [
    isOffensive && t('dayOffensive'),
    isUnknown && t('dayUnknown'),
    repeats && t('dayRepeats', { date: showDay(repeats) }),
  ].flatMap((sentence) => sentence || []);

type Found = readonly [date: string, label: string];

function renderGroup(title: string, found: readonly Found[], open: (date: string) => void): unknown {
  if (!found.length) return nothing;
  const buttons = (some: readonly Found[]): TemplateResult[] =>
    some.map(
      ([date, label]) =>
        html`<button class="button quiet small" @click=${() => open(date)}>${label}</button>`,
    );
  const rest = found.slice(MAX_SHOWN);
  return html`<div class="row" role="group" aria-label=${title}>
    <b>${title}</b>${buttons(found.slice(0, MAX_SHOWN))}
    ${
      rest.length
        ? html`<details>
            <summary>${t('foundMore', { count: rest.length })}</summary>
            <div class="row">${buttons(rest)}</div>
          </details>`
        : nothing
    }
  </div>`;
}

/** From today on, since a past day cannot be mended. Each finding opens its day. */
export function renderFindings(
  { days, gaps, last, daysLeft }: ScheduleReview,
  rows: ReadonlyMap<string | undefined, Row>,
  today: string,
  open: (date: string) => void,
): TemplateResult {
  const short = (date: string): string =>
    formatDate(date, language(), {
      day: 'numeric',
      month: 'short',
      year: date.startsWith(today.slice(0, 4)) ? undefined : 'numeric',
    });
  const coming = [...days].filter(([date]) => date >= today);
  const groups = [
    ...FAULTS.map(
      ({ title, has }) =>
        [
          t(title),
          coming
            .filter(([, day]) => has(day))
            .map(([date]): Found => [date, `${rows.get(date)?.word ?? ''} · ${short(date)}`]),
        ] as const,
    ),
    [
      t('foundGaps'),
      gaps.map(({ from, to }): Found => [from, from === to ? short(from) : `${short(from)} – ${short(to)}`]),
    ] as const,
  ];
  const unchecked = coming.filter(([, { isUnknown }]) => isUnknown === undefined).length;
  const end = last && t(daysLeft ? 'runsOut' : 'ranOut', { date: showDay(last), count: daysLeft });
  return html`<div class="findings">
    ${end ? html`<p class=${daysLeft > RUNS_OUT_SOON ? 'summary' : 'warning'}>${end}</p>` : nothing}
    ${groups.map(([title, found]) => renderGroup(title, found, open))}
    ${unchecked ? html`<small class="unchecked">${t('notLookedUp', { count: unchecked })}</small>` : nothing}
  </div>`;
}

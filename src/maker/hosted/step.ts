import { html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_GAME } from '../../core/games.js';
import { keyOf } from '../games/settings.js';
import { language, t } from '../language/translate.js';
import { renderField } from '../ui/controls.js';
import type { HostedBench } from './bench.js';
import { NUMBERED_FROM, scheduleOf } from './kept.js';

function nameZone(timeZone?: string): string {
  const parts = new Intl.DateTimeFormat(language(), { timeZone, timeZoneName: 'long' }).formatToParts();
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? '';
}

/** In the place of the ways to hand out: what the host will give its readers. */
export function renderReadersStep(bench: HostedBench): TemplateResult {
  const { made, today, isBehind } = bench;
  const schedule = scheduleOf(made);
  const total = made.list.rows.filter(({ word }) => word?.trim()).length;
  const shown = schedule?.entries.filter(({ date = '' }) => date <= today).length;
  const dayless = schedule ? total - schedule.entries.length : 0;
  const zone = nameZone(made.list.settings[keyOf(DEFAULT_GAME, 'timeZone')]);
  const firstDay = (): TemplateResult =>
    renderField(
      { name: NUMBERED_FROM, label: t('startDate'), type: 'date', help: t('hostedNumbers') },
      { [NUMBERED_FROM]: bench.numberedFrom ?? schedule?.startDate },
      (date) => date && bench.set(NUMBERED_FROM, date),
    );
  return html`<section aria-labelledby="readers-title" aria-busy=${isBehind}>
    <h2 id="readers-title"><span class="step">3</span> ${t('hostedReaders')}</h2>
    <p>${schedule ? t('hostedUpToToday', { shown: shown ?? 0, total, zone }) : t('hostedWhole')}</p>
    ${dayless > 0 ? html`<p class="warning">${t('hostedDayless', { rows: dayless })}</p>` : nothing}
    ${schedule && !schedule.repeats ? html`<div class="fields">${firstDay()}</div>` : nothing}
  </section>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { isOver } from '../../../core/jordle/grid.js';
import { type Preferences, timeAfter } from '../../../core/saves/record.js';
import { panelMessages } from '../../../i18n/en/panels.js';
import { resultMessages } from '../../../i18n/en/results.js';
import { clock } from '../../../platform/clock.js';
import type { GameContext } from '../context.js';

const THEMES = [
  ['auto', 'themeAuto'],
  ['light', 'themeLight'],
  ['dark', 'themeDark'],
] as const;

/** Difficulty and theme. The attributes give the defaults. */
export function renderSettings({ host, session, saving, loaded }: GameContext): TemplateResult {
  const round = session?.state.round;
  const t = host.localizer.for({ ...panelMessages, ...resultMessages });
  const isLocked = Boolean(round?.rows.length && !isOver(round));
  const refusal = loaded?.whyNotHard?.();
  // Once a game is over, the choice is for the next one.
  const chosen = {
    difficulty:
      loaded?.rules?.difficulty ??
      (isLocked ? round?.difficulty : undefined) ??
      host.preferences.difficulty ??
      host.settings.difficulty,
    theme: host.preferences.theme ?? host.settings.theme,
  };
  const option = <Name extends keyof typeof chosen>(
    name: Name,
    value: Preferences[Name],
    label: unknown,
  ): TemplateResult => {
    const choose = (): void => {
      host.prefer({ [name]: value });
      void saving.load().then((autosave) => {
        autosave.followSettings();
        const at = timeAfter(autosave.series.record.preferences, clock.now());
        return autosave.write({ preferences: { [name]: value, at } });
      });
    };
    return html`<label>
      <input type="radio" name=${name} value=${value} .checked=${chosen[name] === value} @change=${choose} />
      <span>${label}</span>
    </label>`;
  };
  return html`<fieldset ?disabled=${isLocked || Boolean(refusal)}>
      <legend>${t('difficulty')}</legend>
      ${(['normal', 'hard', 'ultra'] as const).map((level) => option('difficulty', level, html`${t(level)} <small>${t(`${level}Help`)}</small>`))}
      ${isLocked || refusal ? html`<small>${refusal ?? t('difficultyLocked')}</small>` : nothing}
    </fieldset>
    <fieldset>
      <legend>${t('theme')}</legend>
      ${THEMES.map(([theme, key]) => option('theme', theme, t(key)))}
    </fieldset>`;
}

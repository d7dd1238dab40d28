import { html, nothing, type TemplateResult } from 'lit';
import type { Preferences } from '../../../core/saves/record.js';
import { panelMessages } from '../../../i18n/en/panels.js';
import { resultMessages } from '../../../i18n/en/results.js';
import type { Session } from '../session.js';

const THEMES = [
  ['auto', 'themeAuto'],
  ['light', 'themeLight'],
  ['dark', 'themeDark'],
] as const;

/** Applies a choice and keeps it. Before the first move, it waits in memory. */
function prefer({ shell, saving }: Session, choice: Preferences): void {
  Object.assign(shell.preferences, choice);
  shell.update();
  const vault = saving.value?.vault;
  if (!vault) return;
  const part = { preferences: { ...vault.record.preferences, ...choice, at: vault.now } };
  if (Object.keys(vault.record.games).length) vault.write(part);
  else vault.hold(part);
}

/** Difficulty and theme. The attributes give the defaults. */
export function renderSettings(session: Session): TemplateResult {
  const { shell, game, isOver } = session;
  const t = shell.localizer.for({ ...panelMessages, ...resultMessages });
  const isLocked = Boolean(game?.rows.length) && !isOver;
  // Once a game is over, the choice is for the next one.
  const chosen = {
    difficulty: isLocked ? session.difficulty : (shell.preferences.difficulty ?? shell.settings.difficulty),
    theme: shell.preferences.theme ?? shell.settings.theme,
  };
  const option = <Name extends keyof Preferences>(
    name: Name,
    value: Preferences[Name],
    label: unknown,
  ): TemplateResult => {
    const choose = (): void => prefer(session, { [name]: value });
    return html`<label>
      <input type="radio" name=${name} value=${value} .checked=${chosen[name] === value} @change=${choose} />
      <span>${label}</span>
    </label>`;
  };
  return html`<fieldset ?disabled=${isLocked}>
      <legend>${t('difficulty')}</legend>
      ${(['normal', 'hard', 'ultra'] as const).map((level) => option('difficulty', level, html`${t(level)} <small>${t(`${level}Help`)}</small>`))}
      ${isLocked ? html`<small>${t('difficultyLocked')}</small>` : nothing}
    </fieldset>
    <fieldset>
      <legend>${t('theme')}</legend>
      ${THEMES.map(([theme, key]) => option('theme', theme, t(key)))}
    </fieldset>`;
}

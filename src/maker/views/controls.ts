import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Field, settingOf } from '../../core/definition/form.js';
import type { Workbench } from '../workbench.js';

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** A button that opens the file picker. */
export function fileButton(label: unknown, accept: string, use: (file: File) => unknown): TemplateResult {
  const onChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) use(input.files[0]);
    input.value = '';
  };
  return html`<label class="button quiet"
    ><input class="unseen" type="file" accept=${accept} @change=${onChange} />${label}</label
  >`;
}

function control(bench: Workbench, field: Field): TemplateResult {
  const { name, options, type } = field;
  const value = settingOf(bench.draft.settings, field);
  const onInput = (event: Event): void => {
    const { value, validity } = event.target as HTMLInputElement;
    const isHalfTyped = type === 'date' && !validity.valid;
    if (!isHalfTyped) bench.set(name, value, type === 'text');
  };
  if (!options)
    return html`<input
      id=${name}
      type=${type ?? 'text'}
      maxlength="80"
      min=${type === 'date' ? '2000-01-01' : nothing}
      max=${type === 'date' ? '2999-12-31' : nothing}
      dir="auto"
      .value=${live(value)}
      @input=${onInput}
    />`;
  // An opened code may hold a value that the menu would not offer.
  const all = options.some(([option]) => option === value) ? options : [...options, [value, value]];
  return html`<select id=${name} @change=${onInput}>
    ${all.map(([option, label]) => html`<option value=${option} .selected=${live(option === value)}>${label}</option>`)}
  </select>`;
}

export function renderField(bench: Workbench, field: Field): TemplateResult {
  const { name, label, help, type } = field;
  if (type !== 'checkbox') {
    return html`<div class="field">
      <label for=${name}>${label}</label
      >${control(bench, field)}${help ? html`<small>${help}</small>` : nothing}
    </div>`;
  }
  // A ticked box holds random text, which is what a seed needs.
  const onChange = (event: Event): void =>
    bench.set(name, (event.target as HTMLInputElement).checked ? Math.random().toString(36).slice(2, 8) : '');
  return html`<label class="check">
    <input
      type="checkbox"
      .checked=${live(Boolean(bench.draft.settings[name]))}
      @change=${onChange}
    />${label}
  </label>`;
}

/** A row of radio buttons that look like tabs. */
export const choices = <Value extends string>(
  legend: string,
  options: readonly (readonly [Value, unknown])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult =>
  html`<fieldset class="choices">
    <legend class="unseen">${legend}</legend>
    ${options.map(
      ([value, label]) =>
        html`<label
          ><input
            type="radio"
            name=${legend}
            value=${value}
            .checked=${live(value === chosen)}
            @change=${() => choose(value)}
          /><span>${label}</span></label
        >`,
    )}
  </fieldset>`;

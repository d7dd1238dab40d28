import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Field, type FormValues, settingOf } from '../../core/definition/form.js';

export const valueOf = ({ target }: Event): string => String(Reflect.get(target ?? {}, 'value'));

/** For when the control that was used leaves the page. */
export const focusSoon = (selector: string): void =>
  void setTimeout(() => document.querySelector<HTMLElement>(selector)?.focus());

/** For when the control that was used may leave the page. */
export const focusIfLost = (selector: string): void =>
  void setTimeout(() => document.activeElement === document.body && focusSoon(selector));

/** The direction of a text's first letter. `dir="auto"` would make a long field slow. */
export const directionOf = (text: string): 'ltr' | 'rtl' | typeof nothing => {
  const letter = /\p{L}/u.exec(text.slice(0, 1000))?.[0];
  return letter ? (/[\u0590-\u08ff]/.test(letter) ? 'rtl' : 'ltr') : nothing;
};

/** A button that opens the file picker. */
export function fileButton(
  label: unknown,
  accept: string,
  use: (files: File[]) => unknown,
  look = 'button quiet',
  takesMany = false,
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    if (!(target instanceof HTMLInputElement)) return;
    if (target.files?.length) use([...target.files]);
    target.value = '';
  };
  return html`<label class=${look}
    ><input
      class="unseen"
      type="file"
      accept=${accept}
      ?multiple=${takesMany}
      @change=${onChange}
    />${label}</label
  >`;
}

function control(
  { name, options, type }: Field,
  value: string,
  set: (value: string) => void,
): TemplateResult {
  const onInput = (event: Event): void => {
    const isHalfTyped = event.target instanceof HTMLInputElement && !event.target.validity.valid;
    if (!isHalfTyped) set(valueOf(event));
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

export function renderField(field: Field, values: FormValues, set: (value: string) => void): TemplateResult {
  const { name, label, help, type } = field;
  const value = settingOf(values, field);
  if (type !== 'checkbox')
    return html`<div class="field">
      <label for=${name}>${label}</label
      >${control(field, value, set)}${help ? html`<small>${help}</small>` : nothing}
    </div>`;
  // A ticked box holds random text, which is what a seed needs.
  const toggle = (): void => set(value ? '' : Math.random().toString(36).slice(2, 8));
  return html`<label class="check"
    ><input type="checkbox" .checked=${live(Boolean(value))} @change=${toggle} />${label}</label
  >`;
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

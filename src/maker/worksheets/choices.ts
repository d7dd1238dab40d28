// What the teacher chooses about a worksheet, and the controls for it.
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../language/translate.js';
import type { SheetOptions } from './sheet.js';

export type SheetKind = 'crossword' | 'word-search' | 'matching' | 'test' | 'cards';

export interface Choices extends SheetOptions {
  readonly kind: SheetKind;
  readonly versions: 'A' | 'B' | 'both';
  readonly hasKey: boolean;
}

export const FIRST_CHOICES: Choices = {
  kind: 'crossword',
  versions: 'A',
  hasKey: true,
  question: 'word',
  cards: 'pairs',
  hasLargeCards: false,
};

type Options<Name extends keyof Choices> = readonly (readonly [value: Choices[Name], label: string])[];

export function renderChoices(chosen: Choices, choose: (choices: Choices) => void): TemplateResult {
  function menu<Name extends 'versions' | 'question' | 'cards'>(
    name: Name,
    label: string,
    options: Options<Name>,
  ): TemplateResult {
    const change = ({ target }: Event): void => {
      if (target instanceof HTMLSelectElement)
        choose({ ...chosen, [name]: options[target.selectedIndex][0] });
    };
    return html`<div class="field">
      <label for="sheet-${name}">${label}</label>
      <select id="sheet-${name}" @change=${change}>
        ${options.map(([value, text]) => html`<option .selected=${value === chosen[name]}>${text}</option>`)}
      </select>
    </div>`;
  }
  const tick = (name: 'hasKey' | 'hasLargeCards', label: string): TemplateResult =>
    html`<label class="check">
      <input
        type="checkbox"
        .checked=${chosen[name]}
        @change=${(): void => choose({ ...chosen, [name]: !chosen[name] })}
      />${label}
    </label>`;

  const kinds: Options<'kind'> = [
    ['crossword', t('sheetKindCrossword')],
    ['word-search', t('sheetKindSearch')],
    ['matching', t('sheetKindMatching')],
    ['test', t('sheetKindTest')],
    ['cards', t('sheetKindCards')],
  ];
  const questions: Options<'question'> = [
    ['word', t('sheetAskWord')],
    ['meaning', t('sheetAskMeaning')],
    ['spelling', t('sheetAskSpelling')],
    ['dictation', t('sheetAskDictation')],
  ];
  const cards: Options<'cards'> = [
    ['pairs', t('sheetCardsPairs')],
    ['folded', t('sheetCardsFolded')],
  ];
  return html`<div class="choices" role="radiogroup" aria-label=${t('sheetKind')}>
      ${kinds.map(
        ([kind, label]) =>
          html`<label>
            <input
              type="radio"
              name="sheet-kind"
              .checked=${kind === chosen.kind}
              @change=${(): void => choose({ ...chosen, kind })}
            /><span>${label}</span>
          </label>`,
      )}
    </div>
    <div class="fields">
      ${chosen.kind === 'test' ? menu('question', t('sheetAsk'), questions) : nothing}
      ${chosen.kind === 'cards' ? [menu('cards', t('sheetCards'), cards), tick('hasLargeCards', t('sheetLargeCards'))] : nothing}
      ${menu('versions', t('sheetVersion'), [
        ['A', 'A'],
        ['B', 'B'],
        ['both', t('sheetBothVersions')],
      ])}
      ${tick('hasKey', t('sheetWithKey'))}
    </div>`;
}

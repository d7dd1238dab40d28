// What paper can show of a row.
import { html, nothing, type TemplateResult } from 'lit';
import { toShown } from '../../core/language/punctuation.js';
import type { Entry } from '../../core/lists/entry.js';
import { namesPicture } from '../../core/lists/pictures.js';

/** A clue's text, unless it only names a picture. */
export const clueInWords = ({ clue = '' }: Entry): string => (namesPicture(clue) ? '' : clue);

/** Only pictures that are in the list itself are drawn: the maker asks no other site for anything. */
export const pictureOf = ({ image, clue }: Entry): string | undefined =>
  [image, clue].find((address) => address?.startsWith('data:image/'));

export const hasClue = (entry: Entry): boolean => Boolean(clueInWords(entry) || pictureOf(entry));

/** A line may not end inside a word such as `grand-père`. */
const keepWhole = (text: string): unknown[] =>
  text
    .split(/(\p{L}+(?:-\p{L}+)+)/u)
    .map((part, at) => (at % 2 && part.length < 24 ? html`<span class="sheet-whole">${part}</span>` : part));

/** Text of the teacher's, kept apart from the direction of what surrounds it. */
export const renderText = (text: string): unknown => (text ? html`<bdi>${keepWhole(text)}</bdi>` : nothing);

export const renderPicture = (picture: string | undefined): unknown =>
  picture ? html`<img src=${picture} alt="" />` : nothing;

export const renderClue = (entry: Entry): unknown => renderText(clueInWords(entry));

/** For after a word. */
export const renderDashAndClue = (entry: Entry): unknown =>
  clueInWords(entry) ? [' – ', renderClue(entry)] : nothing;

/** A key needs a picture only where there are no words for it. */
export const pictureInKey = (entry: Entry): string | undefined =>
  clueInWords(entry) ? undefined : pictureOf(entry);

export const renderRemark = ({ remark }: Entry): unknown =>
  remark ? html`${' '}<bdi>(${remark})</bdi>` : nothing;

export const renderWord = (entry: Entry): TemplateResult =>
  html`<b translate="no">${renderText(toShown(entry.word))}</b>${renderRemark(entry)}`;

/** The word with the other answers that are right. */
export const renderAnswers = (entry: Entry): TemplateResult =>
  html`${renderWord(entry)}${entry.also?.map((other) => [' / ', renderText(toShown(other))])}`;

/** One line of a list, after its number or letter. */
export const renderItem = (label: string | number, content: unknown, picture?: string): TemplateResult =>
  html`<li>
    <b class="sheet-label">${label}</b>${renderPicture(picture)}<span class="sheet-text">${content}</span>
  </li>`;

/** A list in columns, which are narrow if its texts are short. */
export const renderColumns = (items: readonly unknown[], texts: readonly string[]): TemplateResult =>
  html`<ol class="sheet-columns ${texts.every(({ length }) => length < 18) ? 'narrow' : ''}">
    ${items}
  </ol>`;

import { html, type TemplateResult } from 'lit';
import type { Entry } from '../../core/lists/entry.js';
import {
  clueInWords,
  hasClue,
  pictureInKey,
  pictureOf,
  renderDashAndClue,
  renderClue,
  renderColumns,
  renderItem,
  renderWord,
} from './clues.js';
import { chooseRows, inGroupsOf, inOrderOf, moveAll } from './rows.js';
import type { Sheet, SheetRequest } from './sheet.js';

/** A page holds its own words and clues, so that a pupil never turns it to find a letter. */
const WORDS_A_PAGE = 25;

/** There is no I, which reads as a 1. */
const LATIN = 'A B C D E F G H J K L M N O P Q R S T U V W X Y Z';
const LETTERS: Partial<Record<string, string>> = {
  ar: 'أ ب ج د هـ و ز ح ط ي ك ل م ن س ع ف ص ق ر ش ت ث خ ذ',
  el: 'Α Β Γ Δ Ε ΣΤ Ζ Η Θ Ι Κ Λ Μ Ν Ξ Ο Π Ρ Σ Τ Υ Φ Χ Ψ Ω',
  ru: 'А Б В Г Д Е Ж И К Л М Н О П Р С Т У Ф Х Ц Ч Ш Э Ю',
};

/** A word that is there twice, or a clue that is, has more than one right letter. */
const isMatch = (word: Entry, clue: Entry): boolean =>
  (word.word === clue.word && word.remark === clue.remark) ||
  (clueInWords(word) === clueInWords(clue) && pictureOf(word) === pictureOf(clue));

export function matchingSheet({ puzzle, version, language: { lang, say } }: SheetRequest): Sheet {
  const { rows, warnings } = chooseRows(puzzle, hasClue);
  const letters = (LETTERS[lang] ?? LATIN).split(' ');
  const size = Math.ceil(rows.length / Math.ceil(rows.length / WORDS_A_PAGE));
  const pages = inGroupsOf(size, rows).map((group, page) => {
    const words = inOrderOf(version, group);
    return { words, clues: moveAll(words, `${version}${page}`), first: page * size + 1 };
  });

  const parts = pages.map(({ words, clues, first }): TemplateResult => {
    const box = (word: Entry): unknown => html`<i class="sheet-box"></i><span>${renderWord(word)}</span>`;
    const hasPictures = clues.filter(pictureOf).length > 4;
    return html`<div class="matching ${hasPictures ? 'pictures' : ''}">
      <ol>
        ${words.map((word, at) => renderItem(first + at, box(word)))}
      </ol>
      <ol>
        ${clues.map((clue, at) => renderItem(letters[at], renderClue(clue), pictureOf(clue)))}
      </ol>
    </div>`;
  });
  const answers = pages.flatMap(({ words, clues, first }) =>
    words.map((word, at) => {
      const right = letters.filter((_, place) => place < clues.length && isMatch(word, clues[place]));
      return renderItem(
        first + at,
        html`<b class="sheet-letter">${right.join(' / ')}</b> ${renderWord(word)}${renderDashAndClue(word)}`,
        pictureInKey(word),
      );
    }),
  );
  const key = renderColumns(
    answers,
    rows.map((row) => `${row.word} – ${clueInWords(row)}`),
  );
  return { version, name: say('sheetMatching'), instruction: say('sheetMatch'), parts, key, warnings };
}

import type { GridWord } from './grid-word.js';

/** As a newspaper gives them, such as `3,5` or `4-2`. An apostrophe makes no break. */
export function lengthsOf({ tiles, gaps }: GridWord): string {
  let [text, start] = ['', 0];
  for (let place = 1; place < tiles.length; place++) {
    const mark = /\s/.test(gaps[place] ?? '') ? ',' : /\p{Dash}/u.test(gaps[place] ?? '') ? '-' : '';
    if (mark) [text, start] = [`${text}${place - start}${mark}`, place];
  }
  return `${text}${tiles.length - start}`;
}

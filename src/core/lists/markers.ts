import { isDayAndMonth, readDate } from './dates.js';

const BULLET = String.raw`[•◦▪‣●○■□☐✓·\uf0b7]\s*`;
/** On a card, "- 5", "1.5" and "7 - seven" mean what they say. */
const CARD_MARKER = new RegExp(
  String.raw`^(?:${BULLET}|[-*–]\s+(?=[^\d\s])|\(?\d{1,6}[.)]\s+(?=[\p{L}\p{N}\p{So}"]))`,
  'u',
);
const WORD_MARKER = new RegExp(
  String.raw`^(?:${BULLET}|[-*+–—]\s+|[-–](?=\p{L})|[(#]?\p{Nd}{1,6}(?:\s?[.):\-–]{1,2}\s*|\s+)(?=[\p{L}"“*])|\(?[a-zA-Z][.)]\s+)`,
  'u',
);

/** Text without the number or bullet before it. */
export function stripMarker(text: string, isCards: boolean): string {
  const bare = text.trimStart();
  const rest = bare.replace(isCards ? CARD_MARKER : WORD_MARKER, '');
  if (rest === bare) return text;
  // "26. März 2027" and "26 March" start with a day.
  const start = /^\p{Nd}+(?:[\p{L}\p{M}., ]{3,20}|-\p{L}+\.?-)\p{Nd}{2,4}/u.exec(bare.slice(0, 40))?.[0];
  const isDate = start ? readDate(start) : /^\d+[ -]\p{L}/u.test(bare) && isDayAndMonth(bare);
  return isDate ? text : rest;
}

/** Text without quotation marks or Markdown's emphasis around the whole of it. */
export const unwrap = (text: string): string =>
  /^(?:\*\*([^*]+)\*\*|`([^`]+)`|"([^"]+)"|'([^']+)'|[“„]([^“”]+)[”“]|‘([^‘’]+)’|«([^»]+)»)$/
    .exec(text.trim())
    ?.slice(1)
    .find(Boolean) ?? text;

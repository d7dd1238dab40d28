// What play.html tells the page that has it in a frame.
import type { Tags } from '../entries/props.js';
import type { GameName } from '../core/games.js';

/** Every game fits a frame of this height, in pixels, on a phone and on a desk. */
export const FRAME_HEIGHT = 640;

type EventOf<Tag extends keyof Tags> = Tag extends unknown ? keyof Tags[Tag][2] : never;
type GameEventName = Extract<EventOf<keyof Tags>, `${GameName}-${string}`> | 'jordle-result';

/** The type checker asks for each new event. None of them carries a pupil's name. */
const POSTED: Record<GameEventName, true> = {
  'jordle-start': true,
  'jordle-guess': true,
  'jordle-invalid': true,
  'jordle-hint': true,
  'jordle-end': true,
  'jordle-share': true,
  'jordle-list-end': true,
  'jordle-result': true,
  'jordle-error': true,
  'jordle-warning': true,
  'concentration-start': true,
  'concentration-ready': true,
  'concentration-match': true,
  'concentration-miss': true,
  'concentration-end': true,
  'concentration-error': true,
  'concentration-warning': true,
  'crossword-start': true,
  'crossword-word': true,
  'crossword-end': true,
  'crossword-error': true,
  'crossword-warning': true,
  'word-search-start': true,
  'word-search-found': true,
  'word-search-end': true,
  'word-search-error': true,
  'word-search-warning': true,
  'flashcards-start': true,
  'flashcards-answer': true,
  'flashcards-end': true,
  'flashcards-error': true,
  'flashcards-warning': true,
};

/** Any site may frame a puzzle, so the message names no origin. */
const post = (type: string, detail: unknown): void =>
  parent.postMessage({ source: 'jordle', type, detail }, '*');

/** A game fills whatever frame it has, so only what overflows, such as a long menu, asks for more. */
function postHeights(): void {
  const page = document.documentElement;
  let [width, needed, posted] = [0, 0, 0];
  new ResizeObserver(() => {
    if (innerWidth !== width) [width, needed] = [innerWidth, FRAME_HEIGHT];
    if (page.scrollHeight > page.clientHeight) needed = Math.max(needed, page.scrollHeight);
    if (needed !== posted) post('resize', { height: (posted = needed) });
  }).observe(page);
}

export function talkToParent(): void {
  if (parent === window) return;
  for (const type of Object.keys(POSTED))
    document.addEventListener(type, (event) => event instanceof CustomEvent && post(type, event.detail));
  postHeights();
}

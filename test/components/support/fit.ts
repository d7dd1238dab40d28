// Measures what is really drawn, in a window of a given size. It works alike in every engine.
import { deepElements, mount, until } from './page.js';

export const SCREENS = [
  [320, 568],
  [360, 640],
  [390, 720],
  [667, 320],
  [844, 340],
  [1366, 650],
  [1920, 1080],
];

const MIN_TEXT = 12;
/** Engines round boxes differently. */
const SLACK = 1;
const MIN_TARGET = 24;

const windowOf = (node) => node.ownerDocument.defaultView;

/** Waits until a frame's elements have drawn, measured themselves, and drawn again. */
export async function drawn(element) {
  const view = windowOf(element);
  for (let frames = 0; frames < 2; frames++) await new Promise((done) => view.requestAnimationFrame(done));
  for (const { shadowRoot } of [element, ...deepElements(element)])
    shadowRoot?.getAnimations().forEach((animation) => animation.finish());
}

/** Gives the window that an element is in another size, which is much quicker than opening another. */
export async function resizeWindow(element, [width, height]) {
  const view = windowOf(element);
  Object.assign(view.frameElement.style, { width: `${width}px`, height: `${height}px` });
  view.frameElement.getBoundingClientRect();
  await until(() => view.innerWidth === width && view.innerHeight === height, 'The frame kept its size');
  await drawn(element);
}

/** Opens markup in a frame, which is its window. Gives the first element, once the frame has defined it. */
export async function openInWindow([width, height], markup) {
  const frame = (await mount('<iframe></iframe>')).firstElementChild;
  frame.style.cssText = `position: fixed; top: 0; left: 0; border: 0; width: ${width}px; height: ${height}px`;
  frame.srcdoc = `<!doctype html><html lang="en"><meta charset="utf-8">
    <script type="module" src="/src/entries/jordle.ts"></script>
    <body style="margin: 0; font-family: sans-serif">${markup}`;
  // Not `load`, which some engines also send for the frame's first, empty page.
  const isReady = () => frame.contentDocument.body && frame.contentWindow.customElements.get('jordle-game');
  await until(isReady, 'The frame did not load the script');
  const element = frame.contentDocument.body.firstElementChild;
  await drawn(element);
  return element;
}

const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
const styleOf = (element) => windowOf(element).getComputedStyle(element);
const isShown = (element) =>
  element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen, style');

/** The box that hides part of a word, if one does. A box that scrolls to it hides nothing. */
function findClipper(element, box) {
  let [scrollsX, scrollsY] = [false, false];
  for (let node = element; node; node = parentOf(node)) {
    const { overflowX, overflowY } = styleOf(node);
    const edge = node.getBoundingClientRect();
    const isOutX = box.left < edge.left - SLACK || box.right > edge.right + SLACK;
    // A line's box is taller than its letters.
    const isOutY = box.top + box.height / 5 < edge.top || box.bottom - box.height / 5 > edge.bottom;
    const isBox = node.matches('button, [part~=tile]');
    if (!scrollsX && isOutX && (isBox || /hidden|clip/.test(overflowX))) return node;
    if (!scrollsY && isOutY && (isBox || /hidden|clip/.test(overflowY))) return node;
    scrollsX ||= /auto|scroll/.test(overflowX);
    scrollsY ||= /auto|scroll/.test(overflowY);
    if (node.localName === 'dialog') break;
  }
  return undefined;
}

function textFaults(node) {
  const element = node.parentElement;
  const size = parseFloat(styleOf(element).fontSize);
  const faults = size < MIN_TEXT - 0.05 ? [`"${node.data.trim()}" is ${size} px`] : [];
  // Chinese and Japanese may break between any two characters.
  for (const { 0: word, index } of node.data.matchAll(/[^\s\p{P}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+/gu)) {
    const range = node.ownerDocument.createRange();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0.5);
    if (lines.some(({ top }) => Math.abs(top - lines[0].top) > size / 2)) faults.push(`"${word}" is broken`);
    else if (lines.length && findClipper(element, lines[0])) faults.push(`"${word}" is cut off`);
  }
  return faults;
}

/** Text under 12 px, and words that are broken over two lines or cut off. */
export const readingFaults = (game) =>
  deepElements(game)
    .filter(isShown)
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
    .flatMap(textFaults);

/** The parts with these names that are not wholly inside the window. */
export function partsOutOfView(game, ...names) {
  const { innerWidth, innerHeight } = windowOf(game);
  return deepElements(game)
    .filter((element) => names.some((name) => element.part.contains(name)) && isShown(element))
    .filter((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return left < -SLACK || top < -SLACK || right > innerWidth + SLACK || bottom > innerHeight + SLACK;
    })
    .map(({ part, textContent }) => `${part.value} ${textContent.trim()}`);
}

/** Whether all of an element is on screen as things stand, with no scrolling. */
export function isInView(element) {
  const box = element.getBoundingClientRect();
  const holds = ({ left, top, right, bottom }) =>
    box.left >= left - SLACK &&
    box.top >= top - SLACK &&
    box.right <= right + SLACK &&
    box.bottom <= bottom + SLACK;
  // Nothing round a dialog clips it.
  for (let node = element; node.localName !== 'dialog' && (node = parentOf(node));) {
    if (styleOf(node).overflowY !== 'visible' && !holds(node.getBoundingClientRect())) return false;
  }
  const { innerWidth, innerHeight } = windowOf(element);
  return holds({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
}

/** The buttons that are too small for a finger. */
export const smallTargets = (game) =>
  deepElements(game)
    .filter((element) => element.localName === 'button' && isShown(element))
    .map((button) => [button.textContent.trim() || button.ariaLabel, button.getBoundingClientRect()])
    .filter(([, { width, height }]) => Math.min(width, height) < MIN_TARGET - 0.1)
    .map(([name, { width, height }]) => `${name} is ${width.toFixed(1)} by ${height.toFixed(1)} px`);

/** Whether two elements cover some of each other. */
export function overlap(one, other) {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return (
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK
  );
}

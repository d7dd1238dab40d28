import { aTimeout, fixture, fixtureCleanup, waitUntil } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import '../../../src/entries/jordle.js';

const DOUBLE_TAP_MS = 500;

let lastClick;
let testEnd = new AbortController();
const { warn } = console;

/** The console warnings of the running test. */
export const warnings = [];

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  warnings.length = 0;
  lastClick = undefined;
  console.warn = (message) => warnings.push(message);
});

afterEach(() => {
  fixtureCleanup();
  console.warn = warn;
  testEnd.abort();
  testEnd = new AbortController();
});

/** Listens until the test ends. */
export const listen = (target, type, listener) =>
  target.addEventListener(type, listener, { signal: testEnd.signal });

/** A list that gains each of these events' `detail`, or what `read` takes from them. */
export function record(target, type, read = (event) => event.detail) {
  const seen = [];
  listen(target, type, (event) => seen.push(read(event)));
  return seen;
}

export const until = (condition, what) => waitUntil(condition, what, { interval: 5, timeout: 10_000 });

/** Every element under a node, through shadow roots. */
export const deepElements = (node) =>
  [...(node.shadowRoot?.children ?? []), ...node.children].flatMap((child) => [
    child,
    ...deepElements(child),
  ]);

export const deepAll = (node, selector) => deepElements(node).filter((element) => element.matches(selector));

export const textOf = (element) => element?.textContent.replace(/\s+/g, ' ').trim();

export function focused(root = document) {
  const { activeElement } = root;
  return activeElement?.shadowRoot?.activeElement ? focused(activeElement.shadowRoot) : activeElement;
}

/** Waits until every element on the page has drawn. */
export async function settle() {
  for (;;) {
    const pending = deepElements(document.body).filter((element) => element.isUpdatePending);
    if (!pending.length) return;
    await Promise.all(pending.map((element) => element.updateComplete));
  }
}

/** Puts markup on the page, and gives the box round it. */
export async function mount(markup) {
  const box = await fixture(`<div>${markup}</div>`);
  await settle();
  return box;
}

export function finishAnimations() {
  for (const element of deepElements(document.body)) {
    element.shadowRoot?.getAnimations().forEach((animation) => animation.finish());
  }
}

export async function type(text) {
  await sendKeys({ type: text });
  await settle();
}

export async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
  await settle();
}

/** Presses a key while others are down. */
export async function chord(modifiers, key) {
  for (const down of modifiers) await sendKeys({ down });
  await sendKeys({ press: key });
  for (const up of modifiers) await sendKeys({ up });
  await settle();
}

export async function clickAt(x, y) {
  await sendMouse({ type: 'click', position: [Math.round(x), Math.round(y)] });
  await settle();
}

/** A click of its own. Some drivers count a quick one in the same place as the second half of a double click. */
export async function click(element) {
  finishAnimations();
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const [left, top] = [x + width / 2, y + height / 2];
  const isSamePlace = lastClick && Math.hypot(left - lastClick.left, top - lastClick.top) < 16;
  if (isSamePlace && (lastClick.element !== element || element.matches('.pill, [part=hint-button]')))
    await aTimeout(lastClick.time + DOUBLE_TAP_MS - performance.now());
  await clickAt(left, top);
  lastClick = { element, left, top, time: performance.now() };
}

// Measures the contrast of text as it is painted, whatever notation an engine gives its colours in.
import { contrast } from '../../../src/core/colors.js';
import { deepElements, finishAnimations } from './page.js';

const READABLE = 4.5;
const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });

/** The colour that results from painting these over one another. */
function paint(colors) {
  for (const color of colors) {
    pen.fillStyle = color;
    pen.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
  return `#${[red, green, blue].map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function backgrounds(element) {
  const parent = element.assignedSlot ?? element.parentElement ?? element.getRootNode().host;
  return [...(parent ? backgrounds(parent) : ['#fff']), getComputedStyle(element).backgroundColor];
}

function contrastOf(element) {
  const behind = backgrounds(element);
  return contrast(paint(behind), paint([...behind, getComputedStyle(element).color]));
}

const hasText = ({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim());

/** Each text in a game that has less contrast than WCAG asks for. */
export function contrastFaults(game) {
  finishAnimations();
  return deepElements(game)
    .filter((element) => hasText(element) && element.checkVisibility() && !element.closest('.unseen'))
    .map((element) => [element, contrastOf(element)])
    .filter(([, ratio]) => ratio < READABLE)
    .map(([{ part, textContent }, ratio]) => `${part.value} "${textContent.trim()}": ${ratio.toFixed(1)}`);
}

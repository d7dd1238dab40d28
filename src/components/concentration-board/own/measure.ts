// Asks the browser how it wraps each text, since fonts and scripts differ too much to guess.
import { classOf, kindOf } from './face.js';
import { MIN_FONT, type Need, type Size } from './shape.js';

// All in ems.
const WIDEST_LINE = 48;
/** Narrower than this, a short Chinese word would be split. */
const NARROWEST_LINE = 4.5;
const PADDING: Size = { width: 0.5, height: 0.15 };
/** Large enough to tap, and to keep a short word from filling its card. */
const LEAST_CARD: Size = { width: 3, height: 2.5 };
const PICTURE: Need = { kind: 'picture', boxes: [{ width: 3.5, height: 3.5 }] };

const toBox = (line: HTMLElement, block: HTMLElement): Size => ({
  // These are rounded to whole pixels, but are not scaled by a page's transform.
  width: Math.max(LEAST_CARD.width, (line.offsetWidth + 1) / MIN_FONT + PADDING.width),
  height: Math.max(LEAST_CARD.height, block.offsetHeight / MIN_FONT + PADDING.height),
});

/**
 * What each text needs, with `undefined` for a picture, and the width of a scroll bar. The texts leave the page
 * again before anything else can run, so they give no card away.
 */
export function measure(
  texts: readonly (string | undefined)[],
  table: HTMLElement,
): { needs: Need[]; scrollBar: number } {
  const create = (tag: string, parent: Element, className = ''): HTMLElement =>
    parent.appendChild(Object.assign(table.ownerDocument.createElement(tag), { className }));
  const ruler = create('div', table, 'ruler');
  const samples = texts.map((text) => {
    if (text === undefined) return undefined;
    const block = create('b', ruler, classOf(text));
    const line = Object.assign(create('span', block), { textContent: text });
    const boxes: Size[] = [];
    return { kind: kindOf(text), block, line, boxes, limit: WIDEST_LINE * MIN_FONT };
  });

  // Each pass narrows all the texts that can still wrap, and so costs one layout.
  for (let open = samples.filter((sample) => sample !== undefined); open.length;) {
    for (const { block, limit } of open) block.style.width = `${limit}px`;
    open = open.filter((sample) => {
      const { block, line, boxes, limit } = sample;
      boxes.push(toBox(line, block));
      sample.limit = Math.floor(line.offsetWidth * 0.96);
      return line.offsetWidth <= limit + 1 && sample.limit > NARROWEST_LINE * MIN_FONT;
    });
  }
  const scrollBar = ruler.offsetWidth - ruler.clientWidth;
  ruler.remove();
  return {
    needs: samples.map((sample) => (sample ? { kind: sample.kind, boxes: sample.boxes } : PICTURE)),
    scrollBar,
  };
}

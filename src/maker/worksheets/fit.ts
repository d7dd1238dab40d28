// Fits a sheet to the paper by measuring it, since fonts and words differ too much to reckon with.

/** In CSS pixels: the 255 mm inside the margins of Letter, which is shorter than A4, less 3 mm to spare. */
const PAGE_HEIGHT = (252 * 96) / 25.4;
/** Values of `--room`, which sets the size of type, cells and pictures. */
const ROOMS = [1, 0.85, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0];
/** For a sheet that needs more than a page at any size. */
const RUNNING_ON = 0.5;
const SHRINKS = [0.9, 0.8, 0.72, 0.64, 0.57, 0.5, 0.44, 0.38];

/** Each round reads all boxes before it changes any, so that it costs one layout. */
function shrinkTexts(page: HTMLElement): void {
  const overflows = (text: HTMLElement): boolean =>
    text.scrollWidth > text.clientWidth || text.offsetHeight > (text.parentElement?.clientHeight ?? Infinity);
  let texts = [...page.querySelectorAll<HTMLElement>('.sheet-text')];
  for (const text of texts) text.style.cssText = '';
  for (const shrink of SHRINKS) {
    texts = texts.filter(overflows);
    for (const text of texts) text.style.setProperty('--shrink', `${shrink}`);
  }
  // What is still too wide, such as a web address, is better broken than lost.
  for (const text of texts.filter(overflows)) text.style.overflowWrap = 'anywhere';
}

function fitPage(page: HTMLElement): void {
  const fitsWith = (room: number): boolean => {
    page.style.setProperty('--room', `${room}`);
    shrinkTexts(page);
    return page.offsetHeight <= PAGE_HEIGHT;
  };
  if (fitsWith(0)) ROOMS.some(fitsWith);
  else fitsWith(RUNNING_ON);
}

/** Waits until the sheets are laid out, and measures them at the paper's width, whatever the screen's. */
export function fitToPaper(sheets: Element): void {
  const observer = new ResizeObserver(() => {
    if (!sheets.clientWidth) return;
    observer.disconnect();
    sheets.classList.add('measuring');
    sheets.querySelectorAll<HTMLElement>('.sheet').forEach(fitPage);
    sheets.classList.remove('measuring');
  });
  observer.observe(sheets);
}

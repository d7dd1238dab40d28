/**
 * Runs in the page, before its scripts, so it can use nothing else of this file. It logs
 * `{ wholeGame, firstGuess }` in milliseconds from navigation. It knows the game only by its public names, so
 * that every commit is measured in the same way.
 */
export async function watchLoad() {
  const TILES = 30;
  const KEYS = 28;
  // An allowed word that is never the answer, so that the game goes on.
  const GUESS = 'aahed';

  const nextFrame = () => new Promise(requestAnimationFrame);
  const shown = (root, selector) =>
    [...root.querySelectorAll('*')].flatMap((element) => {
      if (element.matches(selector)) return element.checkVisibility() ? [element] : [];
      return element.shadowRoot ? shown(element.shadowRoot, selector) : [];
    });

  /**
   * When the first frame that passes a test reached the screen. The browser times no paint inside a shadow
   * root, so a dot that it does time is added to that same frame.
   */
  async function paintTime(name, isReady) {
    do await nextFrame();
    while (!isReady());
    const dot = document.createElement('div');
    dot.setAttribute('elementtiming', name);
    dot.style.cssText = 'position:fixed;top:0;left:0';
    dot.textContent = '.';
    document.body.append(dot);
    return new Promise((resolve) => {
      new PerformanceObserver((entries) => {
        const entry = entries.getEntries().find(({ identifier }) => identifier === name);
        if (entry) resolve(entry.renderTime);
      }).observe({ type: 'element' });
    });
  }

  await customElements.whenDefined('jordle-game');
  const tiles = (selector = '') => shown(document, `[part~=tile]${selector}`);
  const keys = () => shown(document, '[part~=key]');
  const wholeGame = await paintTime('whole-game', () => tiles().length >= TILES && keys().length >= KEYS);

  const scored = new Promise((resolve) => document.addEventListener('jordle-guess', resolve));
  const keyboard = keys();
  for (const value of [...GUESS, 'Enter']) keyboard.find((key) => key.value === value).click();
  await scored;
  const marked = ':is([part~=correct], [part~=present], [part~=absent])';
  const firstGuess = await paintTime('first-guess', () => tiles(marked).length === GUESS.length);

  console.info(JSON.stringify({ wholeGame, firstGuess }));
}

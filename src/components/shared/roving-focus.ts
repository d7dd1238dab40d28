/** Keeps a key that moves the focus, an arrow, Home or End, from scrolling the page. Gives whether it is one. */
export function claimMove(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || !/^(Arrow|Home|End)/.test(event.key)) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}

/**
 * Moves the focus among rows of buttons, as a key asks. Where a row is shorter or a button is missing, the nearest one in
 * that direction takes the focus.
 */
export function moveFocusIn(group: Element, key: string): void {
  const buttons = [...group.querySelectorAll('button')];
  const from = group.querySelector(':focus')?.getBoundingClientRect();
  const [, way] = /^Arrow(\w+)/.exec(key) ?? [];
  let next = { Home: buttons[0], End: buttons.at(-1) }[key];
  let nearest = Infinity;
  if (!from) return;
  for (const button of way ? buttons : []) {
    const to = button.getBoundingClientRect();
    const x = (to.left + to.right - from.left - from.right) / 2;
    const y = (to.top + to.bottom - from.top - from.bottom) / 2;
    const [ahead, aside] = { Left: [-x, y], Right: [x, y], Up: [-y, x], Down: [y, x] }[way] ?? [0, 0];
    const leavesRow = aside === y && Math.abs(y) > from.height / 2;
    const distance = ahead + 3 * Math.abs(aside);
    if (ahead > from.width / 3 && !leavesRow && distance < nearest) [next, nearest] = [button, distance];
  }
  next?.focus();
}

export function moveFocus(event: KeyboardEvent): void {
  if (claimMove(event)) moveFocusIn(event.currentTarget as HTMLElement, event.key);
}

/**
 * Moves focus among rows of buttons with the arrow keys, Home and End. Where a row is shorter or a button
 * is missing, the nearest one in that direction takes the focus.
 */
export function moveFocus(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const group = event.currentTarget as HTMLElement;
  const buttons = [...group.querySelectorAll('button')];
  const from = (event.target as HTMLElement).getBoundingClientRect();
  const [, way] = /^Arrow(\w+)/.exec(event.key) ?? [];
  let next = { Home: buttons[0], End: buttons.at(-1) }[event.key];
  if (!way && !next) return;
  let nearest = Infinity;
  for (const button of way ? buttons : []) {
    const to = button.getBoundingClientRect();
    const x = (to.left + to.right - from.left - from.right) / 2;
    const y = (to.top + to.bottom - from.top - from.bottom) / 2;
    const [ahead, aside] = { Left: [-x, y], Right: [x, y], Up: [-y, x], Down: [y, x] }[way] ?? [0, 0];
    const leavesRow = aside === y && Math.abs(y) > from.height / 2;
    const distance = ahead + 3 * Math.abs(aside);
    if (ahead > from.width / 3 && !leavesRow && distance < nearest) [next, nearest] = [button, distance];
  }
  event.preventDefault();
  event.stopPropagation();
  next?.focus();
}

/**
 * The card that a key leads to, in rows of `columns` with a short last row centred. Cards count from 1.
 * The free cell is stepped over; at an edge the answer is the card itself. Other keys lead nowhere.
 */
export function neighbour(
  cards: readonly unknown[],
  columns: number,
  card: number,
  key: string,
  isRightToLeft = false,
): number | undefined {
  const last = cards.length - 1;
  const lastRow = last - (last % columns);
  const indent = (lastRow + columns - cards.length) >> 1;
  const at = card - 1;
  const column = at % columns;
  const below = at + columns;
  const before = column ? at - 1 : at;
  const after = column < columns - 1 && at < last ? at + 1 : at;
  const to = {
    Home: 0,
    End: last,
    ArrowLeft: isRightToLeft ? after : before,
    ArrowRight: isRightToLeft ? before : after,
    ArrowUp: at < columns ? at : at - columns + (at < lastRow ? 0 : indent),
    ArrowDown:
      at >= lastRow ? at : below < lastRow ? below : Math.min(last, Math.max(lastRow, below - indent)),
  }[key];
  if (to === undefined) return undefined;
  const beyond = cards[to] || to === at ? to + 1 : neighbour(cards, columns, to + 1, key, isRightToLeft);
  return beyond && cards[beyond - 1] ? beyond : card;
}

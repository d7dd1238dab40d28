export const list = (length) => Array.from({ length }, (_, index) => [`q${index}`, `a${index}`]);

/** The moves that would find the pairs still on the table. */
export const rightMoves = ({ board: { pairsLeft, cards } }) =>
  pairsLeft.map(([a, b]) => [cards.indexOf(a) + 1, cards.lastIndexOf(b) + 1]);

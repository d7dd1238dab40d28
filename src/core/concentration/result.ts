import { type Result, type ResultItem, toResult } from '../results/result.js';
import { type Board, createBoard, isFinished, playMove } from './board.js';
import { type Face, faceText, looksSame, type Pair } from './faces.js';
import { countPairs, isWon } from './play.js';
import type { Play } from './state.js';
import { toEntries } from './to-entries.js';

/** Each round's board, as the moves have left it. */
function replay({ layouts, board }: Play): Board[] {
  const moves = [...board.moves];
  return layouts.map((layout) => {
    let played = createBoard(layout);
    for (let move; !isFinished(played) && (move = moves.shift());) played = playMove(played, move);
    return played;
  });
}

function toItem(pair: Pair, { cards, missed, pairsLeft }: Board): ResultItem {
  const isOwn = (face: Face): boolean => pair.some((own) => looksSame(own, face));
  const misses = missed
    .map((move) => move.flatMap((card) => cards[card - 1] ?? []))
    .filter((faces) => faces.some(isOwn));
  const [{ word, clue } = { word: faceText(pair[0]), clue: undefined }] = toEntries([pair]);
  const correct = !pairsLeft.includes(pair);
  // A picture's or a sound's text may be a word that is yet to be found.
  const wrong = misses.flat().flatMap((face) => (typeof face === 'string' && !isOwn(face) ? face : []));
  return { word, clue, correct, attempts: misses.length + Number(correct), hints: 0, wrong };
}

/** A pair counts if it was found. Until the game is over, the others are no items. */
export function resultOf(play: Play, heading: string): Result {
  const completed = isWon(play);
  const items = replay(play)
    .flatMap((board) => board.pairs.map((pair) => toItem(pair, board)))
    .filter(({ correct }) => correct || play.stage === 'quit');
  const { milliseconds } = play;
  return toResult({
    game: 'concentration',
    heading,
    completed,
    total: countPairs(play),
    milliseconds,
    items,
  });
}

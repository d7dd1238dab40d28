// What every way of playing shares: asking for guesses, and the lines before and after them.
import { isOver } from '../../core/jordle/grid.js';
import type { Round, Rules } from '../../core/jordle/state.js';
import { startPlay, step } from '../../core/jordle/step.js';
import { findGaps } from '../../core/language/punctuation.js';
import type { Entry } from '../../core/lists/entry.js';
import { Session } from '../../core/session.js';
import { type GameConsole, printable } from '../console.js';
import { answerInCapitals, formatLettersLeft, formatRow } from './format.js';

interface Display {
  open(round: Round): void;
  showGuess(round: Round): void;
}

const hasGaps = (word: string, { alphabet }: Round): boolean =>
  Object.keys(findGaps(word, alphabet)).length > 0;

/** Asks for guesses until the game or the input ends, and gives the round as it then stands. */
export async function playRound(io: GameConsole, rules: Rules, display: Display): Promise<Round> {
  const session = new Session(step, startPlay(rules, ''), () => rules);
  const currentRound = (): Round => {
    const { round } = session.state;
    if (!round) throw new Error('There is no word to play.');
    return round;
  };
  let round = currentRound();
  const { length } = round.answer;
  // Only a word with gaps may be typed with them.
  const takesGaps = (round.puzzle.answers ?? [round.puzzle.word]).some((word) => hasGaps(word, round));
  display.open(round);
  while (!isOver(round)) {
    const word = (await io.ask(`Enter your ${length} letter guess: `))?.trim();
    if (word === undefined) break;
    const [event] = hasGaps(word, round) && !takesGaps ? [] : session.dispatch({ type: 'submit', word });
    round = currentRound();
    if (event?.type === 'guess') display.showGuess(round);
    else {
      const isForeign = event?.type === 'refused' && 'isForeign' in event.refusal;
      const why = isForeign
        ? 'Your keyboard is set to another language'
        : `A guess must be exactly ${length} letters`;
      io.print(`${why}. That did not cost a try.`);
    }
  }
  return round;
}

export function printClue(io: GameConsole, name: string, { clue, remark }: Omit<Entry, 'word'>): void {
  if (clue || remark)
    io.print(printable(`${name}: ${[clue, remark && `(${remark})`].filter(Boolean).join(' ')}`));
}

export function printLastRow(io: GameConsole, round: Round): void {
  const { rows, alphabet } = round;
  io.print(`#${rows.length}: ${formatRow(io, rows[rows.length - 1], alphabet)}`);
  io.print(formatLettersLeft(round));
}

/** What a list keeps until its word is over. */
export const notesOf = ({ also, note, link }: Entry): string[] =>
  [also?.length && `Also right: ${also.join(', ')}`, note, link].flatMap((line) =>
    line ? printable(line) : [],
  );

export const countTries = ({ rows: { length } }: Round): string =>
  `${length} ${length > 1 ? 'tries' : 'try'}`;

/** How a game of one word ended, if it has. */
export function printEnd(io: GameConsole, round: Round): void {
  if (!isOver(round)) return;
  io.print(
    round.phase === 'won'
      ? `Congratulations! You guessed the word in ${countTries(round)}!`
      : `You have used up all ${round.rows.length} tries. The word was ${answerInCapitals(round)}.`,
  );
  for (const line of notesOf(round.puzzle)) io.print(line);
}

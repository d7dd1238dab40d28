/** `g`: right place. `y`: elsewhere in the word. `i`: not in it. */
export type Mark = 'g' | 'y' | 'i';

/** `counted`: a letter is marked only while the answer has copies left. `simple`: every copy is marked. */
export type Repeats = 'counted' | 'simple';

export const MARK_NAMES = { g: 'correct', y: 'present', i: 'absent' } as const;

/** Marks folded letters against an answer of the same length: right places first, then left to right. */
export function markLetters(guess: readonly string[], answer: readonly string[], repeats?: Repeats): string {
  const spare = answer.filter((letter, place) => letter !== guess[place]);
  return guess
    .map((letter, place): Mark => {
      if (letter === answer[place]) return 'g';
      const copy = spare.indexOf(letter);
      if (copy < 0) return repeats === 'simple' && answer.includes(letter) ? 'y' : 'i';
      spare.splice(copy, 1);
      return 'y';
    })
    .join('');
}

export const isWin = (marks: string): boolean => /^g+$/.test(marks);

export const countMarks = (marks: string, mark: Mark): number => marks.split(mark).length - 1;

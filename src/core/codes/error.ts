/** A puzzle that cannot be packed, or a code that cannot be opened. */
export class PuzzleCodeError extends Error {
  override readonly name = 'PuzzleCodeError';
  readonly reason: 'damaged' | 'newer' | 'too-big' | 'invalid';

  constructor(reason: PuzzleCodeError['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}

/** Why a guess was refused. `closed`: the game is over, or there is no puzzle to play. */
export type InvalidReason = 'length' | 'letters' | 'dictionary' | 'difficulty' | 'closed';

/** A guess that was refused. It cost no turn. */
export class InvalidGuessException extends Error {
  override readonly name = 'InvalidGuessException';
  declare readonly reason: InvalidReason;

  constructor(reason: InvalidReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

import type { Game } from '../../../core/jordle/game.js';
import { toCapitals, toTiles } from '../../../core/language/alphabet.js';
import { coachMessages } from '../../../i18n/en/coach.js';
import type { Translate } from '../../../i18n/format.js';
import type { Session } from '../session.js';
import type { Job } from './job.js';

/** Each press costs a hint: first the number of words that fit, then a guess. On an own list, a letter. */
export class Hints {
  readonly #session: Session;
  readonly #job: Job;
  readonly #t: Translate<typeof coachMessages>;
  /** What has been said since the last guess. */
  #said?: { game: Game; count?: number; word?: string; note?: 'noHints' | 'noFit' };

  constructor(session: Session, job: Job) {
    this.#session = session;
    this.#job = job;
    this.#t = session.shell.localizer.for(coachMessages);
  }

  get text(): string {
    const t = this.#t;
    const game = this.#session.game as Game;
    const { count, word, note } = (this.#said?.game === game && this.#said) || {};
    const capitals = (text: string): string => toCapitals(text, game.alphabet.lang);
    const letters = this.#unknownPlaces
      .filter((place) => this.#session.progress.revealed?.includes(place))
      .map((place) =>
        t('hintLetter', { place: place + 1, letter: capitals(toTiles(game.answer, game.alphabet)[place]) }),
      );
    return [
      ...letters,
      count && t('wordsFit', { count }),
      word && t('tryWord', { word: capitals(word) }),
      note && t(note),
    ]
      .filter(Boolean)
      .join(' ');
  }

  async give(): Promise<void> {
    const session = this.#session;
    const { shell, progress, game, stock } = session;
    if (!game || session.phase !== 'playing' || this.#job.progress !== undefined) return;
    const said = (this.#said = this.#said?.game === game ? this.#said : { game });
    const place = this.#unknownPlaces.find((other) => !progress.revealed?.includes(other));
    const { rows } = game;
    shell.update();
    if (said.word || (!stock?.builtIn && place === undefined)) return shell.announce(this.text);
    if (progress.hints >= shell.settings.hints) return void (said.note = 'noHints');

    if (!stock?.builtIn) progress.revealed = [...(progress.revealed ?? []), place as number];
    else {
      const hint = await this.#job.run(
        async (coach, options) =>
          said.count
            ? { word: (await coach.suggest(rows, options)).guess }
            : { count: (await coach.fitting(rows, options)).length },
        !said.count,
      );
      if (!hint) return void (hint === null && (said.note = 'noFit'));
      Object.assign(said, hint);
    }
    shell.update();
    shell.emit('hint', { used: ++progress.hints });
  }

  /** The places where no row has had the right letter. */
  get #unknownPlaces(): number[] {
    const { tiles, game } = this.#session;
    return [...Array(tiles).keys()].filter((place) => !game?.rows.some(({ marks }) => marks[place] === 'g'));
  }
}

import { shownPlaces, wantedHint } from '../../../core/jordle/hints.js';
import type { Advice, Round, UseHint } from '../../../core/jordle/state.js';
import { toCapitals } from '../../../core/language/alphabet.js';
import { coachMessages } from '../../../i18n/en/coach.js';
import { DOUBLE_TAP_MS } from '../../shared/double-tap.js';
import type { GameContext } from '../context.js';
import type { Job } from './job.js';

/** The Hint button: asks the coach where that is needed, and puts the hints into words. */
export class Hints {
  readonly #game: GameContext;
  readonly #job: Job;
  /** Why the last press gave nothing. It lasts until the next guess. */
  #note?: { rows: Round['rows']; key: 'noHints' | 'noFit' };
  #tappedAt = -Infinity;

  constructor(game: GameContext, job: Job) {
    this.#game = game;
    this.#job = job;
  }

  describe(round: Round): string {
    const t = this.#game.host.localizer.for(coachMessages);
    const hints = this.#game.loaded?.hints?.describe?.(round, this.#describeOne) ?? this.#describeOne(round);
    return this.#note?.rows === round.rows ? `${hints} ${t(this.#note.key)}`.trim() : hints;
  }

  readonly #describeOne = (round: Round): string => {
    const t = this.#game.host.localizer.for(coachMessages);
    const { count, word } = round.advice ?? {};
    const isRare = word && !this.#isCommon(word);
    const capitals = (text: string): string => toCapitals(text, round.alphabet.lang);
    return [
      ...shownPlaces(round).map((place) =>
        t('hintLetter', { place: place + 1, letter: capitals(round.answer[place]) }),
      ),
      // The reason for a rare word takes the count's room on the line.
      count && !isRare && t('wordsFit', { count }),
      word && t(isRare ? 'tryRareWord' : 'tryWord', { word: capitals(word) }),
    ]
      .filter(Boolean)
      .join(' ');
  };

  #isCommon(word: string): boolean {
    const { entries = [], builtIn = [] } = this.#game.session?.rules.source ?? {};
    return [entries, builtIn].some((words) => words.some((entry) => entry.word === word));
  }

  async give({ detail, timeStamp }: MouseEvent): Promise<void> {
    // A double tap spends one hint. A key's click has no detail.
    if (detail) {
      if (timeStamp - this.#tappedAt < DOUBLE_TAP_MS) return;
      this.#tappedAt = timeStamp;
    }
    const { host, session, phase, loaded } = this.#game;
    const round = session?.state.round;
    if (!round || phase !== 'playing' || this.#job.progress !== undefined) return;
    const { rows } = round;
    const wanted = (loaded?.hints?.wanted ?? wantedHint)(round, session.rules);
    host.update();
    if (wanted.kind === 'repeat') host.announce(this.describe(round));
    else if (wanted.kind === 'spent') this.#note = { rows, key: 'noHints' };
    else if (wanted.kind === 'letter') this.#spend({ place: wanted.place });
    else {
      const isCount = wanted.kind === 'count';
      const advice = await this.#job.run<Advice>(async (coach, options) => {
        if (loaded?.hints) return loaded.hints.advise(round, coach, options, isCount);
        if (isCount) return { count: (await coach.fitting(rows, options)).length };
        const { guess, remaining } = await coach.suggest(rows, options);
        return { word: guess, count: rows.length ? remaining : undefined };
      }, isCount);
      if (advice === null) this.#note = { rows, key: 'noFit' };
      if (advice && session.state.round?.rows === rows) this.#spend({ advice });
    }
  }

  #spend(hint: Omit<UseHint, 'type'>): void {
    const { host, session } = this.#game;
    if (session?.dispatch({ type: 'hint', ...hint }).length)
      host.emit('hint', { used: session.state.round?.hints });
  }
}

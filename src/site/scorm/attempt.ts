import type { GameName } from '../../core/games.js';
import { interactionsOf } from '../../core/results/interactions.js';
import type { Result } from '../../core/results/result.js';
import type { Deck } from './deck.js';
import { InteractionLog } from './interaction-log.js';
import type { Lms } from './lms.js';
import { type Best, readSuspended, writeSuspended } from './suspend-data.js';
import type { Standing } from './versions.js';

export type Notice = 'gradebookMissing' | 'gradebookFailed' | 'gradebookReview' | 'gradebookFull';

const FINISHED = ['completed', 'passed', 'failed'];

/** One pupil's work in the LMS, from opening the package to leaving it. */
export class Attempt {
  /** What the games and the menu have stored, the latest last. */
  readonly records: Map<string, string>;
  readonly #lms: Lms;
  readonly #games: readonly GameName[];
  readonly #best: Record<string, Best>;
  readonly #known: Set<string>;
  readonly #before: Standing;
  readonly #log: InteractionLog;
  /** Nothing is sent in a review, nor over work that could not be read. */
  readonly #closedBy?: Notice;
  #isWhole = true;
  #isTaken = true;
  #isCommitted = true;

  constructor(lms: Lms, games: readonly GameName[]) {
    this.#lms = lms;
    this.#games = games;
    const { fields } = lms.version;
    // After a reload the LMS refuses to start again, yet still answers. So the reads decide whether it works.
    lms.run('start');
    const status = lms.get(fields.status);
    const suspended = lms.get('cmi.suspend_data');
    const score = lms.get(fields.score);
    if ([status, suspended, score].includes(undefined)) this.#closedBy = 'gradebookFailed';
    else if (
      ['review', 'browse'].includes(lms.get(fields.mode) ?? '') ||
      lms.get(fields.credit) === 'no-credit'
    )
      this.#closedBy = 'gradebookReview';
    const { best, known, ids, records } = readSuspended(suspended ?? '');
    this.records = new Map(records);
    this.#best = { ...best };
    this.#known = new Set(known);
    this.#log = new InteractionLog(lms, ids);
    this.#before = {
      score: score && Number.isFinite(Number(score)) ? Number(score) : undefined,
      isComplete: FINISHED.includes(status ?? ''),
      passMark: fields.passMark ? lms.getNumber(fields.passMark) : undefined,
    };
  }

  get notice(): Notice | undefined {
    if (this.#closedBy) return this.#closedBy;
    if (this.isBehind) return 'gradebookFailed';
    return this.#isWhole ? undefined : 'gradebookFull';
  }

  /** Whether the LMS has refused something that is worth sending again. */
  get isBehind(): boolean {
    return !this.#isTaken || !this.#isCommitted;
  }

  /** Counts a game's result, finished or not. With a `deck`, it is one of the lessons that add up to that list. */
  add(result: Result, deck?: Deck): void {
    const interactions = interactionsOf(result);
    if (this.#closedBy || !(interactions.length || result.completed)) return;
    const known = this.#known;
    if (deck) for (const { id, correct } of interactions) if (correct) known.add(id);
    const share = deck ? Math.min(1, known.size / deck.size) : result.total && result.score / result.total;
    const best = this.#best[result.game] ?? { share: 0, isComplete: false };
    this.#best[result.game] = {
      share: Math.max(share, best.share),
      isComplete: best.isComplete || (result.completed && !deck?.unseen),
    };
    for (const each of interactions)
      this.#log.write(each, deck ? each.correct || !known.has(each.id) : share >= best.share);
  }

  /** Hands the LMS the score, the status and the saved games. It may keep them in the page until `commit`. */
  send(milliseconds: number): void {
    if (this.#closedBy) return;
    const { fields, room, report, duration } = this.#lms.version;
    const data = {
      best: this.#best,
      known: [...this.#known],
      ids: this.#log.ids,
      records: [...this.records],
    };
    const { text, isWhole } = writeSuspended(data, room);
    const values = {
      ...report(this.#standing),
      'cmi.suspend_data': text,
      // Also when all is done: any other exit lets the LMS start the next visit without the best score.
      [fields.exit]: 'suspend',
      [fields.time]: duration(milliseconds),
    };
    this.#isWhole = isWhole;
    this.#isTaken = Object.entries(values)
      .map(([field, value]) => this.#lms.set(field, value))
      .every(Boolean);
  }

  commit(): void {
    if (!this.#closedBy) this.#isCommitted = this.#lms.run('commit');
  }

  finish(): void {
    // Moodle calls a 1.2 package completed if it finishes without having sent a status.
    if (this.#closedBy !== 'gradebookFailed') this.#lms.run('finish');
  }

  /** Each game counts equally, with its best. Nothing falls below what the LMS had. */
  get #standing(): Standing {
    const bests = this.#games.map((game): Best | undefined => this.#best[game]);
    const sum = bests.reduce((all, best) => all + (best?.share ?? 0), 0);
    const own = Math.round((sum / bests.length) * 10_000) / 100;
    const { score, isComplete, passMark } = this.#before;
    return {
      score: bests.some(Boolean) ? Math.max(own, score ?? 0) : score,
      isComplete: isComplete || bests.every((best) => best?.isComplete),
      passMark,
    };
  }
}

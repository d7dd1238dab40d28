import type { ReactiveController } from 'lit';
import { excuseToday } from '../../../core/jordle/modes/own-daily.js';
import { clock } from '../../../platform/clock.js';
import { importFresh } from '../../../platform/lazy.js';
import type { GameContext } from '../context.js';

const FIRST_RETRY_MS = 15_000;
const MAX_RETRY_MS = 300_000;

/** An address that no cache has an old copy of. All readers share it for a minute, which spares the server. */
function pastCaches(src: string): string {
  const url = new URL(src, document.baseURI);
  url.search += `${url.search && '&'}fresh=${Math.floor(clock.now() / 60_000)}`;
  return url.href;
}

/** Fetches a daily's `src` again when the day turns, and for as long as today's word is missing. */
export class ListRefresher implements ReactiveController {
  readonly #game: GameContext;
  /** Says whether the list may yet gain a word for a date. It changes with the list. */
  mayGain: (date: string) => boolean = () => false;
  /** Called once, when the next attempt is over and the game has followed it. */
  afterFetch?: () => void;
  #today: string;
  #fetchedOn: string;
  #attempts = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #isFetching = false;

  constructor(game: GameContext, today: string) {
    this.#game = game;
    this.#today = this.#fetchedOn = today;
    game.host.element.addController(this);
  }

  /** Whether the list is from another day, and is about to be fetched again. */
  isBehind(today: string): boolean {
    return this.#src !== undefined && this.#fetchedOn !== today;
  }

  hostUpdated(): void {
    const { session, saving, host } = this.#game;
    const today = session?.state.today;
    if (today && today !== this.#today) {
      [this.#today, this.#attempts] = [today, 0];
      this.hostDisconnected();
    }
    const part =
      today && !host.settings.date && saving.value && excuseToday(session.state, saving.value.context);
    if (part) void saving.value?.write(part);
    if (!this.#isWanted) return this.hostDisconnected();
    const wait = this.#attempts && Math.min(FIRST_RETRY_MS * 2 ** (this.#attempts - 1), MAX_RETRY_MS);
    if (!this.#isFetching) this.#timer ??= setTimeout(() => void this.#fetch(), wait);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  get #src(): string | undefined {
    const { src, mode, date } = this.#game.host.settings;
    return src && mode === 'daily' && !date && !/^(data|blob):/.test(src) ? src : undefined;
  }

  /** Another list brings another session, so a game that has been touched is left alone. */
  get #isWanted(): boolean {
    const { host, session, phase } = this.#game;
    if (!this.#src || !host.element.isConnected || document.hidden) return false;
    // A file that was caught half written has taken the game away.
    if (!session) return phase === 'error';
    const { round, today } = session.state;
    const isTouched =
      round && (round.puzzle.date !== today || round.rows.length || round.draft.length || round.hints);
    return !isTouched && !round?.isConcluded && (this.isBehind(today) || this.mayGain(today));
  }

  async #fetch(): Promise<void> {
    const { host } = this.#game;
    const [src, today] = [this.#src, this.#today];
    this.#timer = undefined;
    if (!src) return;
    this.#isFetching = true;
    this.#attempts++;
    try {
      const { default: loadPreset } = await importFresh(() => import('../../shared/preset.js'));
      const load = (address: string): Promise<void> => loadPreset(host, () => this.#isWanted, address);
      // A signed address refuses an added query.
      await load(pastCaches(src)).catch(() => load(src));
      this.#fetchedOn = today;
    } catch {
      // The list in hand stays, and the next attempt is due.
    }
    this.#isFetching = false;
    host.update();
    await host.element.updateComplete;
    this.afterFetch?.();
    this.afterFetch = undefined;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { dateAt, nextMidnight } from '../../core/calendar.js';
import { createSeries, pastEntries, type Series } from '../../core/jordle/daily.js';
import { dealRandom, type Entry, type Puzzle, type Stock } from '../../core/jordle/puzzle.js';
import { dailyMessages } from '../../i18n/en/daily.js';
import { formatDate } from '../../i18n/format-date.js';
import type { Translate } from '../../i18n/format.js';
import { clock } from '../../platform/clock.js';
import { fail } from '../../platform/problem.js';
import type { Dealer } from './dealer.js';
import type { Session } from './session.js';

/** `mode="daily"`: one puzzle a date, practice words, and the turn of the day. */
class DailyMode implements Dealer {
  readonly series: Series;
  readonly #session: Session;
  readonly #stock: Stock;
  readonly #spare: Stock | undefined;
  readonly #t: Translate<typeof dailyMessages>;
  #day: string;
  #timer?: ReturnType<typeof setTimeout>;
  #connection?: AbortController;

  constructor(session: Session, stock: Stock, spare?: Stock) {
    const { startDate, seed, fallback } = session.shell.settings;
    this.series = createSeries(stock, {
      startDate,
      seed,
      fallback: fallback === 'built-in' ? spare?.builtIn : undefined,
    });
    this.#session = session;
    this.#stock = stock;
    this.#spare = spare;
    this.#t = session.shell.localizer.for(dailyMessages);
    this.#day = this.today;
  }

  /** The pinned date, or else the real one. */
  get today(): string {
    return this.#session.shell.settings.date ?? this.#realToday;
  }

  get #realToday(): string {
    return dateAt(clock.now(), this.#session.shell.settings.timeZone);
  }

  on(date: string): Puzzle | undefined {
    return this.series.on(date);
  }

  lastDue(date = this.#realToday): string | undefined {
    return this.series.before(date);
  }

  deal(last?: Puzzle): Puzzle {
    if (last) return this.#practice(last);
    const { today } = this;
    const puzzle = this.#dated(today);
    const warning = { attribute: 'words', level: 'warning' } as const;
    if (!puzzle)
      fail({
        ...warning,
        code: 'no-puzzle',
        message: this.#t('noPuzzle'),
        offer: () => this.archiveButton('pill'),
      });
    if (puzzle.isFallback) {
      const message = `The list has no word for ${today}, so the built-in one is played.`;
      this.#session.shell.report('warning', { ...warning, code: 'fallback-word', message });
    }
    return puzzle;
  }

  /** Plays a past day, or today. */
  open(date: string): void {
    const session = this.#session;
    if (date === this.today) {
      // Loading deals today's puzzle, or says that there is none.
      session.play.clear();
      session.puzzle = session.game = undefined;
    } else session.moveTo(this.#dated(date) as Puzzle);
    session.loader.start();
  }

  caption(): TemplateResult {
    const { puzzle, shell } = this.#session;
    const t = this.#t;
    const date = puzzle?.date && formatDate(puzzle.date, shell.localizer.lang);
    const label = date
      ? [puzzle.number && t('puzzleNumber', { number: puzzle.number }), date].filter(Boolean).join(' · ')
      : t('practice');
    return html`${label}
    ${puzzle?.date === this.today ? this.archiveButton('link') : this.todayButton('link')}`;
  }

  /** Sleeps until midnight, or for a second while the countdown shows. */
  watch(): void {
    const { shell, isOver } = this.#session;
    const { ownerDocument, isConnected } = shell.host;
    this.stop();
    if (!isConnected || shell.settings.date) return;
    this.#turnDay();
    const now = clock.now();
    const delay =
      isOver && !ownerDocument.hidden
        ? 1000 - (now % 1000)
        : nextMidnight(now, shell.settings.timeZone) - now;
    this.#timer = setTimeout(() => shell.update(), delay);
    // Timers stand still while a device sleeps.
    this.#connection = new AbortController();
    for (const [target, type] of [
      [ownerDocument, 'visibilitychange'],
      [window, 'focus'],
      [shell.host, 'focusin'],
    ] as const) {
      target.addEventListener(type, () => this.#turnDay(type === 'visibilitychange'), this.#connection);
    }
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#connection?.abort();
  }

  /** A game in progress is left alone. One that ended after its day stays up until the player has been away. */
  #turnDay(wasAway = false): void {
    const { puzzle, game, isOver, play, shell } = this.#session;
    const { today } = this;
    // Where clocks go back across midnight, the date does too; the word must not.
    const isNewDay = today > this.#day;
    if (isNewDay) this.#day = today;
    if (isNewDay || wasAway) shell.update();
    const isStale = puzzle ? puzzle.kind === 'daily' && (puzzle.date as string) < today : isNewDay;
    const isBegun = game?.rows.length || (play.draft && !wasAway && !shell.host.ownerDocument.hidden);
    if (isStale && (isNewDay || wasAway) && (isOver || !isBegun || shell.welcoming)) this.open(today);
  }

  #dated(date: string): Puzzle | undefined {
    const puzzle = this.on(date);
    return puzzle && { ...puzzle, kind: date === this.#realToday ? 'daily' : 'archive' };
  }

  #practice(last: Puzzle): Puzzle {
    const { today } = this;
    const stock = this.#stock;
    const past = stock.builtIn ? [] : pastEntries(stock.entries, this.series.startDate, today);
    const pool: readonly Entry[] = past.length
      ? past
      : ((stock.builtIn ? stock : this.#spare)?.entries ?? []);
    const entries = pool.filter(({ word }) => word !== this.on(today)?.word);
    const puzzle = dealRandom(
      { ...stock, entries: entries.length ? entries : [last] },
      undefined,
      last.seed ?? `${Math.random()}`,
      last,
    );
    return { ...puzzle, kind: 'practice' };
  }

  todayButton(look: string): TemplateResult {
    return html`<button class=${look} @click=${() => this.open(this.today)}>${this.#t('today')}</button>`;
  }

  archiveButton(look: string): unknown {
    if (!this.series.before(this.today)) return nothing;
    const onClick = (): unknown => this.#session.showPanel('archive');
    return html`<button class=${look} part="archive-button" @click=${onClick}>${this.#t('archive')}</button>`;
  }
}

export type { DailyMode };

/** @param loadBuiltIn Loads the built-in words, which an own list may need for a fallback or for practice. */
export async function loadDailyMode(
  session: Session,
  stock: Stock,
  loadBuiltIn: () => Promise<Stock | undefined>,
): Promise<Dealer> {
  if (stock.builtIn) return new DailyMode(session, stock);
  const mode = new DailyMode(session, stock);
  const hasPast = pastEntries(stock.entries, mode.series.startDate, mode.today).length > 0;
  if (hasPast && session.shell.settings.fallback === 'none') return mode;
  return new DailyMode(session, stock, await loadBuiltIn());
}

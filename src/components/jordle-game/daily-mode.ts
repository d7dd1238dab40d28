import { html, nothing, type TemplateResult } from 'lit';
import { dateAt } from '../../core/calendar.js';
import { createSeries, pastEntries, type Series } from '../../core/jordle/daily.js';
import { builtInWordSource, type Puzzle, type WordSource } from '../../core/jordle/puzzle.js';
import type { Entry } from '../../core/lists/entry.js';
import { dailyMessages } from '../../i18n/en/daily.js';
import { formatDate } from '../../i18n/format-date.js';
import type { Translate } from '../../i18n/format.js';
import { clock } from '../../platform/clock.js';
import { fail } from '../../platform/problem.js';
import type { Dealer } from './dealer.js';
import type { Session } from './session.js';

/** Deals a random word. The main file has the code for that, and lends it. */
type DealFrom = (stock: WordSource, last: Puzzle) => Puzzle;

/** `mode="daily"`: one puzzle a date, practice words, and the turn of the day. */
class DailyMode implements Dealer {
  readonly series: Series;
  readonly #session: Session;
  readonly #stock: WordSource;
  readonly #dealFrom: DealFrom;
  readonly #spare: WordSource | undefined;
  readonly #t: Translate<typeof dailyMessages>;
  #day: string;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(session: Session, stock: WordSource, dealFrom: DealFrom, spare?: WordSource) {
    const { startDate, seed, fallback } = session.shell.settings;
    this.series = createSeries(stock, {
      startDate,
      seed,
      fallback: fallback === 'built-in' ? spare?.builtIn : undefined,
    });
    this.#session = session;
    this.#stock = stock;
    this.#dealFrom = dealFrom;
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

  /** Looks at the date as each minute turns, since one long timer would stand still while a device sleeps. */
  watch(): void {
    const { puzzle, isOver, shell } = this.#session;
    this.stop();
    if (!shell.host.isConnected || shell.settings.date) return;
    this.#turnDay();
    // A day's game that is over shows a countdown.
    const showsTime = isOver && puzzle?.kind === 'daily' && !document.hidden;
    const step = showsTime ? 1000 : 60_000;
    this.#timer = setTimeout(() => (showsTime ? shell.update() : this.watch()), step - (clock.now() % step));
    document.addEventListener('visibilitychange', this.#turnDay);
  }

  stop(): void {
    clearTimeout(this.#timer);
    document.removeEventListener('visibilitychange', this.#turnDay);
  }

  /** A game in progress is left alone. One that ended after its day stays up until the player has been away. */
  readonly #turnDay = (wasAway?: Event): void => {
    const { puzzle, game, isOver, play, shell } = this.#session;
    const { today } = this;
    // Where clocks go back across midnight, the date does too; the word must not.
    const isNewDay = today > this.#day;
    if (!isNewDay && !wasAway) return;
    if (isNewDay) this.#day = today;
    shell.update();
    const isStale = isNewDay || (puzzle?.kind === 'daily' && (puzzle.date as string) < today);
    const isBegun = game?.rows.length || (play.draft && !wasAway && !document.hidden);
    if (isStale && (isOver || !isBegun)) this.open(today);
  };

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
    const puzzle = this.#dealFrom({ ...stock, entries: entries.length ? entries : [last] }, last);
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

/** An own list may also need the built-in words, for a fallback or for practice. */
export default async function loadDailyMode(
  session: Session,
  stock: WordSource,
  dealFrom: DealFrom,
): Promise<Dealer> {
  const { fallback, wordLength } = session.shell.settings;
  const mode = new DailyMode(session, stock, dealFrom);
  const isEnough =
    stock.builtIn ||
    (fallback === 'none' && pastEntries(stock.entries, mode.series.startDate, mode.today).length);
  const list = !isEnough && (await session.loadWords(stock.alphabet.lang, wordLength));
  return list ? new DailyMode(session, stock, dealFrom, builtInWordSource(list, stock.alphabet)) : mode;
}

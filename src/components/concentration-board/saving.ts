import { html, type ReactiveController } from 'lit';
import { SaveStore } from '../shared/saving/save-store.js';
import { playMove } from '../../core/concentration/board.js';
import { DEFAULT_SIZE } from '../../core/concentration/deal.js';
import { formatDuration } from '../../core/duration.js';
import { fingerprint } from '../../core/fingerprint.js';
import { type Best, concentrationFormat, type SavedBoard } from '../../core/saves/concentration.js';
import { bestMessages } from '../../i18n/en/best.js';
import type { Session } from './session.js';

/** Saves and resumes a session's board, and keeps the best moves and time for each board. */
export default class Saving implements ReactiveController {
  readonly vault: SaveStore<Best, SavedBoard>;
  readonly #session: Session;
  #list?: { pairs: unknown; name: string };
  #savedAs = '';

  constructor(session: Session) {
    this.#session = session;
    this.vault = new SaveStore(session.shell, concentrationFormat, () => this.#resume());
    session.shell.host.addController(this);
    // Ahead of the page's listeners, which may restart a board that was won before it is drawn.
    session.shell.host.addEventListener('concentration-match', () => this.hostUpdated(), true);
  }

  /** Names the board that records belong to: `4x4` for letters; for own pairs, their count and a fingerprint. */
  get boardName(): string {
    const { board, own, shell } = this.#session;
    const { size = DEFAULT_SIZE } = shell.settings;
    return own ? `${board?.pairs.length}-pairs-${this.#listName}` : `${size}x${size}`;
  }

  get #listName(): string {
    const { own } = this.#session;
    if (!this.#list || this.#list.pairs !== own)
      this.#list = { pairs: own, name: fingerprint(JSON.stringify(own ?? '')) };
    return this.#list.name;
  }

  get #slot(): string {
    const { size = '', seed = '', players } = this.#session.shell.settings;
    return this.vault.claim(`${this.#listName}:${fingerprint(seed)}:${size}:${players}`);
  }

  hostUpdated(): void {
    if (!this.#session.board) return;
    void this.#open();
    this.#save();
  }

  /** Resumes the saved board, if there is one. Resolves once the store has been read. */
  async restore(): Promise<void> {
    await this.#open();
    this.#resume();
  }

  /** The board's records, for the end of a game. */
  render(): unknown {
    const { shell } = this.#session;
    const best = this.vault.record.results[this.boardName] as Best | undefined;
    if (!best || shell.settings.players > 1) return undefined;
    const text = shell.localizer.for(bestMessages)('best', {
      count: best.moves,
      time: formatDuration(best.milliseconds),
    });
    return html`<span>${text}</span>`;
  }

  #open(): Promise<void> | undefined {
    return this.vault.open(this.#session.shell.settings.heading ?? 'Concentration');
  }

  #resume(): void {
    const session = this.#session;
    const { board, round, resumed, phase, own, shell } = session;
    const isWaitingForPairs = shell.needsPreset || (shell.settings.pairs !== undefined && !own);
    if (round || resumed || board?.moves.length || phase === 'quit' || isWaitingForPairs) return;
    const saved = this.vault.record.games[this.#slot] as SavedBoard | undefined;
    if (!saved?.moves.length) return;
    session.deal(saved.round, { ...saved, replay: (dealt) => saved.moves.reduce(playMove, dealt) });
  }

  #save(): void {
    const { vault } = this;
    const { board, phase, seed, round, clock, shell } = this.#session;
    const moves = phase === 'playing' ? (board?.moves ?? []) : [];
    const state = [vault.key, seed, round, moves.length, phase].join();
    // With no move to keep, the only reason to write is to forget a board that was won, quit or reset.
    const isLeftBehind =
      (round > 0 || phase === 'quit') &&
      vault.record.games[this.#slot]?.moves.length &&
      phase !== 'loading' &&
      phase !== 'welcome';
    if (state === this.#savedAs || !(moves.length || phase === 'won' || isLeftBehind)) return;
    this.#savedAs = state;
    // The best result was drawn before this one counted.
    if (phase === 'won') shell.update();
    const milliseconds = Math.round(clock.elapsed);
    const counts = board && phase === 'won' && shell.settings.players === 1;
    vault.write({
      games: { [this.#slot]: { at: vault.now, seed, round, moves, milliseconds } },
      results: counts ? { [this.boardName]: { moves: board.moves.length, milliseconds } } : {},
    });
  }
}

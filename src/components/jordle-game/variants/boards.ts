import { html } from 'lit';
import { builtInDays, type Days } from '../../../core/jordle/days.js';
import type { WordSource } from '../../../core/jordle/puzzle.js';
import type { Mode, Round } from '../../../core/jordle/state.js';
import { boardDays } from '../../../core/jordle/variants/board-days.js';
import { listBoards, randomBoards, toSets } from '../../../core/jordle/variants/board-modes.js';
import {
  addGuessToBoards,
  boardsOf,
  isOnBoards,
  sourceForBoards,
} from '../../../core/jordle/variants/boards.js';
import { toCapitals } from '../../../core/language/alphabet.js';
import { watch } from '../../../core/watch.js';
import { variantMessages } from '../../../i18n/en/variants.js';
import { importFresh } from '../../../platform/lazy.js';
import { renderAbout } from '../../shared/about.js';
import type { GameContext, JordleHost } from '../context.js';
import type { LoadedWords } from '../loaded-words.js';
import type { LoadedDaily, LoadedMode } from '../modes/loaded-mode.js';
import { boardHints } from './board-hints.js';
import { describeGuess } from './board-speech.js';
import { BoardsView } from './boards-view.js';
import { playAgain, refuse, reword, type Variant, warnOfShortage } from './support.js';

/** One an element, however often its words change. */
const views = new WeakMap<GameContext, BoardsView>();

async function loadList(game: GameContext, source: WordSource): Promise<LoadedMode & { source: WordSource }> {
  // It says what is wrong with a list that has no words of its own.
  const single = (await importFresh(() => import('../modes/list-mode.js'))).default(game, source);
  const t = game.host.localizer.for(variantMessages);
  const sets = toSets(source, game.host.settings.boards);
  return {
    source: { ...source, entries: sets.flat() },
    mode: listBoards(sets),
    caption(session) {
      const { number: from = 1, boards = [] } = session.state.round?.puzzle ?? {};
      const values = { from, to: from + boards.length - 1, total: source.entries.length };
      return boards.length > 1 ? t('boardsProgress', values) : single.caption?.(session);
    },
  };
}

async function loadDaily(game: GameContext, source: WordSource, chance: string): Promise<LoadedMode> {
  const { settings } = game.host;
  const [daily, own] = await Promise.all([
    importFresh(() => import('../modes/daily-mode.js')),
    source.builtIn ? undefined : importFresh(() => import('../modes/own-days.js')),
  ]);
  const practise = (pool: WordSource): Mode => randomBoards(pool, settings.boards, undefined, chance);
  return daily.default(game, source, practise, (_game, _source, today, play) => {
    const playBoards = (days: Days): LoadedDaily =>
      play(boardDays(days, source, settings.boards, settings.seed));
    return own?.default(game, source, today, playBoards) ?? playBoards(builtInDays(source, settings));
  });
}

/** Each word's note, under its name. */
const renderNotes = (host: JordleHost, { puzzle, alphabet }: Round): unknown =>
  html`<div
    class="about notes"
    tabindex="0"
    ?hidden=${!puzzle.boards?.some((entry) => entry.note ?? entry.link ?? entry.also?.length)}
  >
    ${puzzle.boards?.map((entry) => {
      const { word, also, note, link } = entry;
      const named = { ...entry, note: [toCapitals(word, alphabet.lang), note].filter(Boolean).join(': ') };
      return note || link || also?.length ? renderAbout(host, named) : undefined;
    })}
  </div>`;

/** `boards`. */
export async function loadBoards(game: GameContext, words: LoadedWords): Promise<Variant> {
  const { host } = game;
  const { boards, adversary, mode, seed, maxGuesses } = host.settings;
  const t = host.localizer.for(variantMessages);
  const source = sourceForBoards(words.source);
  const chance = `${Math.random()}`;
  const view = views.get(game) ?? new BoardsView(game);
  views.set(game, view);
  if (adversary) refuse(host, 'adversary', 'adversary', 'It plays one board.');
  if (maxGuesses < boards) {
    const message = `${boards} boards cannot all be solved in ${maxGuesses} tries.`;
    host.report('warning', { code: 'too-few-tries', attribute: 'max-guesses', message });
  }
  warnOfShortage(host, source, 'boards');

  const hasChanged = watch();
  function refuseHard(): void {
    const { difficulty } = host.settings;
    if (hasChanged(difficulty) && difficulty !== 'normal')
      refuse(host, 'difficulty', `difficulty="${difficulty}"`, variantMessages.boardsNoHard);
  }

  const listMissed = (round: Round): string =>
    boardsOf(round)
      .flatMap(({ phase, puzzle }) => (phase === 'won' ? [] : toCapitals(puzzle.word, round.alphabet.lang)))
      .join(', ');

  return {
    source,
    ...(mode === 'list'
      ? await loadList(game, source)
      : mode === 'daily'
        ? await loadDaily(game, source, chance)
        : { mode: randomBoards(source, boards, seed, chance) }),
    rules: { addGuess: addGuessToBoards, difficulty: 'normal' },
    seriesSuffix: `:${boards}-boards`,
    async loadDictionary(length) {
      const isWord = await words.loadDictionary(length);
      const isAnswer = (folded: string): boolean => {
        const round = game.session?.state.round;
        return round !== undefined && isOnBoards(round, folded);
      };
      return isWord && ((folded) => isWord(folded) || isAnswer(folded));
    },
    view(round) {
      // Not in the midst of a render, since the page may answer by changing the game.
      queueMicrotask(refuseHard);
      return view.render(round, words);
    },
    t: reword(game, {
      jordleTagline: (round) => t('boardsTagline', { boards: boardsOf(round).length, tries: maxGuesses }),
      start: (round, usual) => (boardsOf(round).length > 1 ? t('boardsStart') : usual),
      won: (round, usual) => (boardsOf(round).length > 1 ? t('boardsWon') : usual),
      lost: (round) => t('boardsLost', { words: listMissed(round) }),
      row: (round) => describeGuess(host, round),
    }),
    hints: boardHints(host),
    help: () =>
      html`<p><b>${t('helpBoards')}</b></p>
        <p>${t('helpBoardKeys')}</p>`,
    shareName: ({ puzzle }) => `×${puzzle.boards?.length}`,
    againLabel: () => playAgain(host),
    about: (round) => renderNotes(host, round),
    whyNotHard: () => t('boardsNoHard'),
  };
}

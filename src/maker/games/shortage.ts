import { html, nothing } from 'lit';
import { DEFAULT_GAME } from '../../core/games.js';
import { findShortage, nameSome } from '../../core/jordle/variants/shortage.js';
import { ownWordSource } from '../../core/jordle/word-source.js';
import { t } from '../language/translate.js';
import type { Made } from '../made.js';
import { languageOf } from '../words/reading.js';

/** Names the words that several boards, or the adversary, would never deal. */
export function renderShortage(made: Made): unknown {
  const { list, checks } = made;
  const puzzle = made.puzzleFor(DEFAULT_GAME);
  const entries = checks.entriesFor(DEFAULT_GAME);
  if (puzzle?.game !== 'jordle' || !entries.length || !(puzzle.boards ?? puzzle.adversary)) return nothing;
  const { boards = 1, adversary, mode, accents, digraphs } = puzzle;
  const spelling = { accents, digraphs: digraphs === 'on' };
  const source = ownWordSource(entries, languageOf(list), spelling);
  const { leftOut, fewerBoards } = findShortage(source, { boards, adversary, mode });
  const said = [
    fewerBoards && t('fewerBoards', { count: fewerBoards }),
    leftOut.length && t('neverDealt', { count: leftOut.length, words: nameSome(leftOut) }),
  ].filter(Boolean);
  return said.length ? html`<p class="warning" role="status">${said.join(' ')}</p>` : nothing;
}

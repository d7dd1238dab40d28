import type { JordleSettings } from '../../core/jordle/settings.js';
import type { Action, GameEvent, Play, Round, Rules } from '../../core/jordle/state.js';
import type { Result } from '../../core/results/result.js';
import type { Session } from '../../core/session.js';
import type { WordList } from '../../core/words/word-list.js';
import type { jordleMessages } from '../../i18n/en/jordle.js';
import type { Translate } from '../../i18n/format.js';
import type { Feature } from '../shared/feature.js';
import type { GameHost } from '../shared/game-host.js';
import type { JordlePhase } from './events.js';
import type Saving from './saving.js';
import type { LoadedVariant } from './variants/loaded-variant.js';

export type JordleHost = GameHost<JordleSettings>;
export type JordleSession = Session<Play, Action, Rules, GameEvent>;
export type PanelName = 'statistics' | 'settings' | 'archive' | 'restart';

interface Results {
  readonly result: Result;
  report(round: Round): void;
}

/** What the views and the lazy features get. They change the game only through `session.dispatch`. */
export interface GameContext {
  readonly host: JordleHost;
  readonly t: Translate<typeof jordleMessages>;
  /** There once the puzzle has loaded. */
  readonly session: JordleSession | undefined;
  /** What several boards or the adversary have brought with the session. */
  readonly loaded?: Partial<LoadedVariant>;
  readonly phase: JordlePhase;
  readonly saving: Feature<Saving>;
  readonly results: Feature<Results>;
  /** Lent to lazy files, which would otherwise each carry a copy. */
  readonly loadWords: (lang: string, length: number, digraphs?: boolean) => Promise<WordList | undefined>;
  showPanel(name: PanelName): Promise<void>;
}

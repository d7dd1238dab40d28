import type { ConcentrationSettings } from '../../core/concentration/settings.js';
import type { Action, GameEvent, Play, Rules } from '../../core/concentration/state.js';
import type { Session } from '../../core/session.js';
import type { concentrationMessages } from '../../i18n/en/concentration.js';
import type { Translate } from '../../i18n/format.js';
import type { Feature } from '../shared/feature.js';
import type { GameHost } from '../shared/game-host.js';
import type { ConcentrationPhase } from './events.js';
import type Saving from './saving.js';

export type BoardSession = Session<Play, Action, Rules, GameEvent>;

/** What the views and the lazy features get. */
export interface BoardContext {
  readonly host: GameHost<ConcentrationSettings>;
  readonly t: Translate<typeof concentrationMessages>;
  /** There once the pairs have loaded. */
  readonly session: BoardSession | undefined;
  readonly phase: ConcentrationPhase;
  readonly saving: Feature<Saving>;
  restart(): void;
  quit(): void;
}

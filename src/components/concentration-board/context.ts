import type { Face } from '../../core/concentration/faces.js';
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

/** What a board of own pairs does differently from one of letters. */
export interface OwnCards {
  /** How the cards are drawn in the room that they have. `style` holds custom properties. */
  readonly shape: { readonly columns: number; readonly style: string } | undefined;
  /** The board scrolls, and its last cards have not been seen. */
  readonly hasUnseenCards: boolean;
  /** A second is too short to read two of these cards. */
  readonly isSlowToRead: boolean;
  /** A message that takes the place of the usual one. */
  readonly status: string | undefined;
  /** What a face is called in labels and announcements. */
  name(face: Face): string;
  draw(face: Face): unknown;
  /** A button of its own, under the message. */
  renderButton(): unknown;
}

/** What the views and the lazy features get. */
export interface BoardContext {
  readonly host: GameHost<ConcentrationSettings>;
  readonly t: Translate<typeof concentrationMessages>;
  /** There once the pairs have loaded. */
  readonly session: BoardSession | undefined;
  /** The state, once there is a board to show. */
  readonly shown: Play | undefined;
  readonly phase: ConcentrationPhase;
  readonly saving: Feature<Saving>;
  /** There when the faces are not plain letters. */
  readonly own: OwnCards | undefined;
  /** How long a wrong pair stays up. `undefined`: until the next pick. */
  readonly missSeconds: number | undefined;
  name(face: Face | null): string;
  restart(): void;
  quit(): void;
}

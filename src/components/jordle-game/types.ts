import type { Shell } from '../shared/game-host.js';
import type { JordleSettings } from '../../core/jordle/settings.js';
import type { jordleMessages } from '../../i18n/en/jordle.js';
import type { Translate } from '../../i18n/format.js';

export type JordleShell = Shell<JordleSettings>;
export type JordleText = Translate<typeof jordleMessages>;

import type { boardPanelMessages } from './en/board-panels.js';
import type { commonMessages } from './en/common.js';
import type { concentrationMessages } from './en/concentration.js';
import type { gridMessages } from './en/grid.js';
import type { helpMessages } from './en/help.js';
import type { jordleMessages } from './en/jordle.js';
import type { listMessages } from './en/lists.js';
import type { Message } from './format.js';

/** English is split by the file that needs it, so that a bundle carries only its own words. */
type English = typeof boardPanelMessages &
  typeof commonMessages &
  typeof concentrationMessages &
  typeof listMessages &
  typeof gridMessages &
  typeof helpMessages &
  typeof jordleMessages;

/** Every text that the elements show or announce. */
export type Messages = { readonly [Key in keyof English]: Message };

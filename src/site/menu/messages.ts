import { concentrationMessages } from '../../i18n/en/concentration.js';
import { crosswordMessages } from '../../i18n/en/crossword.js';
import { flashcardMessages } from '../../i18n/en/flashcards.js';
import { jordleMessages } from '../../i18n/en/jordle.js';
import { linkMessages } from '../../i18n/en/links.js';
import { variantMessages } from '../../i18n/en/variants.js';
import { wordSearchMessages } from '../../i18n/en/word-search.js';
import type { Translate } from '../../i18n/format.js';

export const menuMessages = {
  ...concentrationMessages,
  ...crosswordMessages,
  ...flashcardMessages,
  ...jordleMessages,
  ...variantMessages,
  ...wordSearchMessages,
  ...linkMessages,
};

export type MenuText = Translate<typeof menuMessages>;

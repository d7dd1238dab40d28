import type { ListRules } from '../lists/rules.js';

/** An answer is typed freely, so it may be any text and keeps its capitals. */
export const CARD_RULES: ListRules = { hasDates: false, takesAnyText: true, isPairs: false };

import type { ListRules } from '../lists/rules.js';

/** Apart from the definition, so that the board can read a list without downloading the rest. */
export const PAIR_RULES: ListRules = { hasDates: false, takesAnyText: true, isPairs: true };

import type { Message } from '../format.js';
import { formMessages } from './en/forms.js';
import { workbenchMessages } from './en/workbench.js';
import { worksheetPanelMessages } from './en/worksheets.js';

export const english = { ...formMessages, ...workbenchMessages, ...worksheetPanelMessages };

/** Every text that a teacher sees in the maker. */
export type Messages = { readonly [Key in keyof typeof english]: Message };

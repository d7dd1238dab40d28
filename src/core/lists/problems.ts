import { formatMessage, type Values } from '../format-message.js';
import { listProblemMessages } from './problem-messages.js';

export type ListProblemCode = keyof typeof listProblemMessages;

export interface ListProblem {
  /** Counted from 1. A problem with the whole list has line 1. */
  readonly line: number;
  /** In English. */
  readonly message: string;
  /** Also the key of its message, in every language. */
  readonly code: ListProblemCode;
  /** What fills the placeholders of that message. */
  readonly values: Values;
}

/** A user's text, cut to fit inside a message. */
export const shorten = (text: string): string =>
  text.length > 40 ? `${text.slice(0, 40).replace(/[\ud800-\udbff]$/, '')}…` : text;

/** @param text What the list says there. */
export function problemAt(line: number, code: ListProblemCode, text?: string, more?: Values): ListProblem {
  const values = { ...(text !== undefined && { text: shorten(text) }), ...more };
  return { line, message: formatMessage(listProblemMessages[code], 'en', values), code, values };
}

/** A list that is refused whole. */
export const refuseList = (
  code: ListProblemCode,
  values?: Values,
): { entries: never[]; problems: ListProblem[] } => ({
  entries: [],
  problems: [problemAt(1, code, undefined, values)],
});

export type { Message } from '../i18n/format.js';
export type { Messages } from '../i18n/messages.js';
export type { Problem } from '../platform/problem.js';
export { registerMessages, registerWords, type WordRegistration } from '../platform/register.js';

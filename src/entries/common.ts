export type { Message } from '../i18n/format.js';
export type { Messages } from '../i18n/messages.js';
export type { Problem } from '../platform/problem.js';
export { registerMessages, registerWords } from '../platform/register.js';
export type { WordRegistration } from '../platform/registry.js';
export type { Store } from '../core/settings.js';

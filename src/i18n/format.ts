import type { Values } from '../core/format-message.js';

export { formatMessage, type Message, type Values } from '../core/format-message.js';

export type Translate<Table> = (key: keyof Table & string, values?: Values) => string;

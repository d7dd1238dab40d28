import type { Messages } from './messages.js';

/** A model-made translation. */
const messages: Messages = {};

export default messages;

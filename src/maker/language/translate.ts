import { formatMessage, type Translate } from '../../i18n/format.js';
import { english } from '../../i18n/maker/messages.js';

/** A text in the teacher's language. */
export const t: Translate<typeof english> = (key, values) => formatMessage(english[key], 'en', values);

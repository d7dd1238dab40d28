// A lazy file: the rules of the games that dist/jordle.js loads only on sight.
import { MORE_HELP } from '../../core/more-help.js';
import { moreHelpMessages } from '../../i18n/en/more-help.js';

export default { help: MORE_HELP, messages: moreHelpMessages };

import { MAX_TILES, MIN_TILES } from '../../core/language/playable.js';
import { MAX_MEGABYTES } from '../../core/lists/limits.js';

export const listMessages = {
  badAnswer: `This game’s answer cannot be played: it needs ${MIN_TILES} to ${MAX_TILES} letters, and no digits or symbols.`,
  noBuiltIn:
    'There are no built-in words of {count} letters in {language}. This game needs a list of its own.',
  emptyList: 'This game’s list has nothing that can be played.',
  listProblem: 'Line {line}: {message}',
  moreProblems: { one: 'The list has 1 more problem.', other: 'The list has {count} more problems.' },
  srcUnreachable: 'The list could not be fetched. The connection may be down, or its site may not allow it.',
  srcStatus: 'The list could not be fetched: its server answered with error {status}.',
  srcTooBig: `The list is too big: the limit is ${MAX_MEGABYTES} MB.`,
  srcIsPage: 'The list’s address leads to a web page, not to a list. Use the address of the file itself.',
};

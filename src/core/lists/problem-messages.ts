/** What can be wrong with a list, in English. A key is also the problem's `code`, so it never changes. */
export const listProblemMessages = {
  listTooLarge: 'The list is larger than {max} MB; split it into smaller lists.',
  listTooMany: 'The list has more than 100,000 entries; split it into smaller lists.',
  listIsPage: 'This is a web page, not a word list; use the address of the CSV or text file itself.',
  listNotText: 'This file is not plain text; save the spreadsheet or document as CSV or text, and use that.',
  listEncoding: 'The letters in this file cannot be read; save it as CSV UTF-8.',
  listBadJson: 'The list starts like JSON but is not valid JSON; look for a missing quote, comma or bracket.',
  listEmpty: 'The list has no words.',
  listNoWordColumn: 'No column holds words; give the column of answers the header "word".',
  listBadEntry: 'This entry must be a word, a word with its clue, or an object whose values are text.',
  listBadPair: 'A pair needs two faces, each text or a picture.',
  listBadAddress: 'The address "{text}" is not used; give one that starts with https://.',
  listNoWord: 'There is no word for "{text}".',
  listDamaged: '"{text}" has a damaged letter; retype it and save the list as UTF-8.',
  listLetters: '"{text}" cannot be played: a word may have only letters, spaces and punctuation.',
  listLength: '"{text}" cannot be played: a word needs {min} to {max} letters.',
  listUnclearItem:
    '"{text}" is left out: it could be two words, one word or a clue; put each word on its own line, with a dash before any clue.',
  listMaybeHeader:
    '"{text}" is left out: it looks like a header; delete it, or move it down if it is a word.',
  listMaybeTitle:
    '"{text}" is left out: it looks like a title; give it a clue if it is a word, or put a blank line under it.',
  listAboveHeader: '"{text}" is left out: it stands above the header.',
  listNoDate: '"{text}" has no date, but other words in this list do.',
  listDateTaken: '"{text}" is left out: {date} already has "{other}", on line {line}.',
  listBadDate:
    '"{text}" cannot be read as a date with a day, a month and a year; write it as YYYY-MM-DD, such as 2027-03-26.',
  listNoSuchDate: 'The date "{text}" is not in the calendar; write it as YYYY-MM-DD, such as 2027-03-26.',
  listFarDate: 'The date "{text}" needs a year from {min} to {max}, in the Gregorian calendar.',
  listUnclearDate:
    'Day and month cannot be told apart in "{text}"; write it as YYYY-MM-DD, such as 2027-03-26.',
  listDateOrder:
    'The date "{text}" is not in this list’s order, day first or month first; write it as YYYY-MM-DD, such as 2027-03-26.',
};

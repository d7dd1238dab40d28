#!/usr/bin/env node
import { DEFAULT_GAME, GAME_NAMES } from '../../core/games.js';
import { runCommand, UsageError } from '../command.js';
import { check } from '../jordle/check.js';
import { play } from '../jordle/play.js';
import { publish } from '../jordle/publish.js';

const games = GAME_NAMES.map((name) => (name === DEFAULT_GAME ? `${name} (the default)` : name));

await runCommand({
  name: 'jordle',
  usage:
    'Usage: jordle play [options]\n       jordle check FILE [options]\n       jordle publish FILE [options]',
  help: `jordle play: guess the word in six tries. In each result a capital is in the right
place, a small letter is elsewhere in the word, and a dash is not in the word.

  --answer WORD      play this word
  --practice N       play word N of the pool, counted from 0, and show it first
  --seed TEXT        the same seed gives the same word, here and in the browser
  --repeats RULE     simple (the default) does not count repeats: HEAVE against HEAVY
                     gives HEAVe. counted is the browser game's rule, and gives HEAV-
  --words FILE       play a word of an own list, with its clue
  --sheet NAME       the sheet of an .xlsx list; by default, the one that was open
  --lang TAG         the language of the words, built in or your own
  --digraphs on|off  whether a letter such as Welsh ll is one tile; by default it
                     is in built-in words, and not in your own
  --accents required é is not e
  --daily            play the day's word, the same as in the browser; it takes
                     --date YYYY-MM-DD, --time-zone ZONE and --start-date YYYY-MM-DD

jordle check: show the entries and problems of a word list. Exits with 1 on problems.

  --json             print the result of parseWordList
  --lang TAG         the words' language, which decides letter case
  --game GAME        ${games.join(' or ')}
  --date-order ORDER day-first or month-first, for dates such as 03/04/2027
  --sheet NAME       the sheet of an .xlsx file; by default, the one that was open
  --separator TEXT   what stands between columns: any text, tab or none
  --row-separator TEXT
                     what stands between rows; \\n is a new line
  --header yes|no    whether the first row names the columns
  --columns LIST     what each column holds, such as clue,word,ignore; also date,
                     remark, also, image, audio, note and link
  --dates USE        days or clues
  --brackets USE     remarks or clues, for a line such as "vole (shy)"
  --digraphs on|off  whether a letter such as Welsh ll is one tile; by default, off

jordle publish: print a daily's puzzle code without the days to come. FILE is a list,
or the maker's puzzle.txt.

  --through DATE     the last day to publish, as YYYY-MM-DD; by default, today
  --time-zone ZONE   whose midnight turns the day; by default the puzzle's, or else
                     this computer's
  --start-date DATE  the day of puzzle number 1
  --lang, --date-order and --sheet read a list as they do for jordle check

  --help, --version`,
  run([name, ...args], signal) {
    if (name === 'play') return play(args, signal);
    if (name === 'check') return check(args);
    if (name === 'publish') return publish(args);
    throw new UsageError(name ? `There is no command "${name}".` : 'Name a command.');
  },
});

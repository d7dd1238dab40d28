// Works out the opening guess for each built-in list with the coach's own search, given far more effort than a
// page can spare, and writes src/words/<language>/openers.json. Run `npm run openers` after editing a list, or
// `npm run openers -- --all` after changing the search.
import { writeFileSync } from 'node:fs';
import { choose, LIMITS } from '../src/coach/choose.js';
import { buildLexicon } from '../src/coach/lexicon.js';
import { notesFile } from '../src/coach/notes.js';
import { openerKey } from '../src/coach/opener-key.js';
import { LOST } from '../src/coach/shortlist.js';
import { DEFAULT_MAX_GUESSES } from '../src/core/jordle/limits.js';
import { runInSlices } from '../src/core/slices.js';
import { alphabetOf } from '../src/core/language/alphabets.js';
import { withDigraphs } from '../src/core/language/digraphs.js';
import { LANGUAGES, openersPath, WORDS_DIRECTORY } from './words/languages.js';

const limits = { ...LIMITS, effort: 5e8, tableBytes: 200e6 };
const redoAll = process.argv.includes('--all');

for (const [language, { lengths }] of Object.entries(LANGUAGES)) {
  const { default: notes } = await notesFile(language)();
  const alphabet = withDigraphs(alphabetOf(language));
  const openers: Record<string, string> = {};
  for (const name of lengths.map((length) => `${language}-${length}`)) {
    const { answers, guesses } = (await import(`../src/words/generated/${name}.js`)).default();
    const lexicon = await runInSlices(buildLexicon(answers, guesses, alphabet, notes.offensive), {});
    const fitting = [...Array(lexicon.answerCount).keys()];
    for (const difficulty of ['normal', 'hard', 'ultra'] as const) {
      const key = openerKey(lexicon, difficulty);
      let opener = redoAll ? undefined : notes.openers[key];
      if (!opener) {
        const position = { fitting, clues: [], difficulty, tries: DEFAULT_MAX_GUESSES };
        const { guess, cost } = await runInSlices(choose(lexicon, position, limits), {});
        opener = lexicon.words[guess];
        const mean = ((cost % LOST) / fitting.length).toFixed(4);
        console.log(
          `${name} ${difficulty}: ${opener}, ${mean} guesses a game, ${Math.floor(cost / LOST)} lost`,
        );
      }
      openers[key] = opener;
    }
  }
  writeFileSync(openersPath(WORDS_DIRECTORY, language), `${JSON.stringify(openers, null, 2)}\n`);
}

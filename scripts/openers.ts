// Works out the opening guess for each built-in list with the coach's own search, given far more effort than a
// page can spare, and writes src/coach/openers.ts. Run `npm run openers` after editing a list, or
// `npm run openers -- --all` after changing the search.
import { readdirSync, writeFileSync } from 'node:fs';
import { choose, LIMITS } from '../src/coach/choose.js';
import { buildLexicon } from '../src/coach/lexicon.js';
import { openerKey } from '../src/coach/opener-key.js';
import { OPENERS } from '../src/coach/openers.js';
import { runInSlices } from '../src/core/slices.js';
import { alphabetOf } from '../src/core/language/alphabets.js';
import { fromRoot } from './lib/paths.js';

const limits = { ...LIMITS, widths: [1, 4, 12], effort: 2e9, tableBytes: 200e6 };
const redoAll = process.argv.includes('--all');
const lines = [];
for (const file of readdirSync(fromRoot('src/words/generated')).filter((name) => /-\d\.ts$/.test(name))) {
  const { answers, guesses } = (await import(`../src/words/generated/${file}`)).default();
  const lexicon = await runInSlices(buildLexicon(answers, guesses, alphabetOf(file.slice(0, 2))), {});
  const fitting = [...Array(lexicon.answerCount).keys()];
  for (const difficulty of ['normal', 'hard', 'ultra'] as const) {
    const key = openerKey(lexicon, difficulty);
    let opener = redoAll ? undefined : OPENERS[key];
    if (!opener) {
      const { guess, total } = await runInSlices(
        choose(lexicon, { fitting, clues: [], difficulty }, limits),
        {},
      );
      opener = lexicon.words[guess];
      console.log(
        `${file.slice(0, -3)} ${difficulty}: ${opener}, ${(total / fitting.length).toFixed(4)} guesses a game`,
      );
    }
    lines.push(`  '${key}': '${opener}',`);
  }
}
writeFileSync(
  fromRoot('src/coach/openers.ts'),
  `// Written by \`npm run openers\`.\nexport const OPENERS: Partial<Record<string, string>> = {\n${lines.join('\n')}\n};\n`,
);

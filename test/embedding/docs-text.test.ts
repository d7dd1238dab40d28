// The docs' transcripts, lists and stored data, against the real commands and games.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { run } from '../terminal/support/command.js';
import { part, reach } from './support/hosts.js';
import { examples } from './support/manual.js';
import { useSite } from './support/site.js';

const site = useSite();
const scratch = mkdtempSync(join(tmpdir(), 'jordle-docs-'));
after(() => rmSync(scratch, { recursive: true }));

const [schedule] = examples('docs/daily.md', 'csv');

function save(text) {
  const file = join(scratch, 'list.csv');
  writeFileSync(file, text);
  return file;
}

it('prints the transcript of `jordle play`', async () => {
  const [, command, transcript] = /^\$ (.*?)\n(.*)/s.exec(examples('docs/terminal.md', 'text')[0]);
  const typed = [...transcript.matchAll(/guess: (.*\n)/g)].map(([, line]) => line).join('');
  assert.equal((await run(command, typed)).stdout.slice(0, transcript.length), transcript);
});

it('prints the board of `multi-concentration`', async () => {
  const shown = examples('docs/terminal.md', 'text')[1].replace(/\d \d\n$/, '');
  const { stdout } = await run('multi-concentration -t 3 --preview 0 --seed a', '1 6\n');
  assert.ok(stdout.includes(shown), stdout);
});

it('checks the example list, with each option that is shown', async () => {
  const file = save(examples('docs/lists.md', 'text')[0]);
  const line = examples('docs/lists.md', 'sh')[0].trim().replace('list.csv', file);
  const plain = await run(line.split(' [')[0]);
  assert.match(plain.stdout, /2027-03-27 {2}ice cream - Comes in a cone\n2 entries, 0 problems/);
  const full = await run(line.replace(/[[\]]/g, ''));
  assert.deepEqual(JSON.parse(full.stdout).entries[0], { word: 'vole', clue: 'Small, shy and furry' });
});

it('has no puzzle on 11 March in the example schedule, and SWIFT as number 4', async () => {
  const play = (date) => run(`jordle play --daily --words ${save(schedule)} --date ${date}`, 'swift\n');
  assert.match((await play('2026-03-11')).stderr, /no puzzle/);
  assert.match((await play('2026-03-12')).stdout, /#4,[^]*in 1 try/);
});

it('shares the example text, and imports the example statistics', async () => {
  const { page } = await site.open(
    `<jordle-game skip-welcome mode="daily" date="2026-03-10" words="${schedule}" heading="Daily bird"
      difficulty="hard" share-url="https://example.com/birds" storage-key="birds"></jordle-game>`,
  );
  const game = page.locator('jordle-game');
  await game.evaluate((element) => {
    window.shared = new Promise((resolve) => element.addEventListener('jordle-share', resolve));
    return element.guess('green').then(() => element.guess('robin'));
  });
  await reach(game, 'won');
  await part(game, 'share-button').click();
  const text = await page.evaluate(async () => (await window.shared).detail.text);
  assert.equal(text, examples('docs/daily.md', 'text')[0].trim());

  await part(game, 'statistics-button').click();
  const buffer = Buffer.from(examples('docs/stored-formats.md', 'json')[0]);
  await game.locator('[type=file]').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await game.locator('dialog .figures dd', { hasText: '100%' }).waitFor();
});

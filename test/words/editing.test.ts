import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { LANGUAGES, WORDS_DIRECTORY } from '../../scripts/words/languages.js';
import { packWords } from '../../scripts/words/pack.js';
import type { WordList } from '../../src/core/words/word-list.js';

const FROZEN: readonly string[] = ['gatos', 'perro', 'árbol'];

describe('editing words.txt', () => {
  let root: string;

  const write = (name: string, text: string | Buffer): void =>
    writeFileSync(join(root, 'words/es', name), text);
  const pack = (): Promise<string[]> =>
    packWords({ directory: join(root, 'words'), languages: { es: LANGUAGES.es } });

  async function rebuild(text: string): Promise<WordList> {
    write('words.txt', text);
    await pack();
    const url = pathToFileURL(join(root, 'words/generated/es-5.ts')).href;
    return ((await import(url)) as { default: () => WordList }).default();
  }

  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), 'jordle-words-'));
    writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
    cpSync(join(WORDS_DIRECTORY, '../core/words'), join(root, 'core/words'), { recursive: true });
    mkdirSync(join(root, 'words/es'), { recursive: true });
    write('frozen.txt', FROZEN.join('\n'));
    write('words.txt', FROZEN.join('\n'));
    write('guesses.txt', 'arbol\ngatos\nperro\nzorra\n');
    write('offensive.txt', 'zorra\n');
  });

  afterEach(() => rmSync(root, { recursive: true }));

  it('changes the answers and leaves frozen as it was', async () => {
    assert.deepEqual(await rebuild('perro\ncañón\n'), {
      answers: ['cañón', 'perro'],
      frozen: FROZEN,
      guesses: ['arbol', 'cañon', 'gatos', 'perro', 'zorra'],
    });
  });

  it('tolerates a BOM, CRLF, blank lines, comments, case, order, duplicates and combining accents', async () => {
    const { answers } = await rebuild('\uFEFFPERRO\r\n\r\n# pets\r\n  Gatos \r\nperro\r\nA\u0301rbol');
    assert.deepEqual(answers, FROZEN);
  });

  it('packs again only what has changed', async () => {
    assert.deepEqual(await pack(), ['es-5.ts', 'coach-es.ts', 'coach-files.ts']);
    assert.deepEqual(await pack(), []);
    write('words.txt', 'perro');
    assert.deepEqual(await pack(), ['es-5.ts']);
  });

  const faults: readonly (readonly [string, string | Buffer, RegExp])[] = [
    ['a short word', 'perro\r\n\r\ngato\r\n', /words\.txt:3: "gato" has 4 letters, not 5$/],
    ['a digit', 'perr0', /words\.txt:1: "perr0" holds "0", which is not a letter/],
    ['a foreign letter', 'perro\ngroße', /words\.txt:2: "große" holds "ß"/],
    ['a hyphen', 'yo-yos', /words\.txt:1: "yo-yos" holds "-"/],
    ['a ligature that makes it too long', 'cœurs', /words\.txt:1: "cœurs" has 6 letters, not 5$/],
    ['an offensive word', 'Zorra', /words\.txt:1: "zorra" is in offensive\.txt/],
    ['another encoding', Buffer.from('árbol', 'latin1'), /words\.txt:1: .*save the file as UTF-8$/],
    ['an empty file', '\n', /words\.txt: there are no words/],
  ];
  for (const [fault, text, message] of faults) {
    it(`stops at ${fault} and says where and why`, async () => {
      write('words.txt', text);
      await assert.rejects(pack(), { name: 'WordListError', message });
    });
  }
});

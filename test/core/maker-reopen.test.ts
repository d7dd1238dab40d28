import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { readDraftList, toPuzzle } from '../../src/maker/puzzle.js';
import { reopen } from '../../src/maker/reopen.js';

async function reopenedWords(settings) {
  const draft = await reopen(await encodePuzzle({ game: 'jordle', ...settings }), '');
  return toPuzzle(draft, readDraftList(draft)).words;
}

test('a challenge that is a phrase reopens as one entry', async () => {
  for (const answer of ['un sandwich au jambon', 'oui, bien sûr'])
    assert.deepEqual(await reopenedWords({ answer }), [answer]);
});

test('every part of an entry survives reopening', async () => {
  const words = [
    {
      word: "l'eau",
      clue: '"Water"',
      remark: 'f',
      also: ["de l'eau, merci"],
      image: 'eau.png',
      audio: 'eau.mp3',
      note: 'Plural: eaux',
      link: 'https://example.org/eau',
    },
    'm. dupont',
  ];
  assert.deepEqual(await reopenedWords({ words }), words);
});

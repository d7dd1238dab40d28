import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { IDBFactory } from 'fake-indexeddb';
import { readBackup, toBackup } from '../../../src/maker/library/backup.js';
import { combine, duplicate } from '../../../src/maker/library/combine.js';
import { Library } from '../../../src/maker/library/library.js';
import { createList } from '../../../src/maker/library/list.js';
import { Undo } from '../../../src/maker/undo.js';
import { insertAfter, removeRow, setCells, swapColumns } from '../../../src/maker/words/edits.js';

const SEEDED = { seed: 19, numRuns: 60 };
const listOf = (words, parts) => createList({ rows: words.map((word) => ({ id: word, word })), ...parts });
const wordsOf = ({ rows }) => rows.map(({ word }) => word);

/** A new profile. What its tabs tell each other waits in `mail` until it is delivered. */
function createProfile() {
  const [channels, mail] = [[], []];
  globalThis.indexedDB = new IDBFactory();
  globalThis.navigator ??= {};
  globalThis.BroadcastChannel = class {
    constructor() {
      channels.push(this);
    }
    postMessage(data) {
      for (const other of channels) if (other !== this) mail.push(() => other.onmessage({ data }));
    }
  };
  const tabs = [];
  return {
    mail,
    async open() {
      const tab = new Library(() => {});
      await tab.open();
      tabs.push(tab);
      return tab;
    },
    async settle() {
      while (mail.length || tabs.some(({ isBusy }) => isBusy)) await setImmediate(mail.shift()?.());
    },
  };
}

test('two tabs lose nothing, in whatever order their edits, writes and news come', () => {
  const step = fc.record({
    tab: fc.nat(1),
    act: fc.constantFrom('cell', 'add', 'setting', 'deliver', 'wait'),
    ticks: fc.nat(6),
  });
  return fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 30 }), async (steps) => {
      const profile = createProfile();
      const start = listOf(['otter']);
      (await profile.open()).put(start);
      await profile.settle();
      const tabs = [await profile.open(), await profile.open()];
      // Each tab has a cell of the one row and a setting to itself.
      const wanted = { cells: { id: 'otter', word: 'otter' }, added: [], settings: { ...start.settings } };
      for (const [at, { tab, act, ticks }] of steps.entries()) {
        const [list, value, name] = [tabs[tab].find(start.id), `v${at}`, ['clue', 'note'][tab]];
        const change = (part) => tabs[tab].put({ ...list, ...part });
        if (act === 'cell')
          change({ rows: setCells(list.rows, 'otter', { [name]: (wanted.cells[name] = value) }) });
        if (act === 'add' && wanted.added.push(value))
          change({ rows: setCells(list.rows, value, { word: value }) });
        if (act === 'setting')
          change({ settings: { ...list.settings, [name]: (wanted.settings[name] = value) } });
        if (act === 'deliver') profile.mail.pop()?.();
        for (let tick = 0; tick < ticks; tick++) await setImmediate();
      }
      await profile.settle();
      const { rows, settings } = (await profile.open()).find(start.id);
      assert.deepEqual(
        { cells: rows[0], added: wordsOf({ rows }).slice(1).sort(), settings },
        { ...wanted, added: wanted.added.sort() },
      );
      for (const tab of tabs) assert.deepEqual(tab.find(start.id).rows, rows);
    }),
    SEEDED,
  );
});

test('a list that one tab deletes while the other edits it stays', async () => {
  const profile = createProfile();
  const list = listOf(['otter']);
  const one = await profile.open();
  one.put(list);
  await profile.settle();
  const two = await profile.open();
  one.put({ ...list, deletedAt: Date.now() });
  two.put({ ...list, rows: setCells(list.rows, 'otter', { clue: 'Swims' }) });
  await profile.settle();
  assert.deepEqual([one.find(list.id).deletedAt, one.find(list.id).rows[0].clue], [undefined, 'Swims']);
});

test('a deleted list is kept for 30 days', async () => {
  const profile = createProfile();
  const tab = await profile.open();
  for (const days of [29, 31])
    tab.put(listOf(['otter'], { name: `${days}`, deletedAt: Date.now() - days * 86_400_000 }));
  await profile.settle();
  assert.deepEqual(
    (await profile.open()).lists.map(({ name }) => name),
    ['29'],
  );
});

test('any edits are undone and redone, one by one', () => {
  const edits = [
    (rows, id, value) => setCells(rows, id, { clue: value }),
    (rows, id, value) => insertAfter(rows, id, [{ id: value, word: value }]),
    removeRow,
    swapColumns,
  ];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat()), { maxLength: 15 }), (steps) => {
      const history = new Undo();
      const states = [listOf(['otter', 'heron', 'newt'])];
      for (const [at, [edit, place]] of steps.entries()) {
        const { rows } = states[at];
        states.push({ ...states[at], rows: edit(rows, rows[place % rows.length]?.id ?? `r${at}`, `v${at}`) });
        history.record(states[at], states[at + 1]);
      }
      let list = states.at(-1);
      for (const { rows } of states.slice(0, -1).reverse())
        assert.deepEqual((list = history.undo(list)).rows, rows);
      for (const { rows } of states.slice(1)) assert.deepEqual((list = history.redo(list)).rows, rows);
    }),
    SEEDED,
  );
});

test('an undo leaves what another tab has changed since', () => {
  const history = new Undo();
  const before = listOf(['otter', 'heron']);
  const after = { ...before, rows: removeRow(before.rows, 'otter') };
  history.record(before, after);
  const undone = history.undo({
    ...after,
    name: 'River',
    rows: setCells(after.rows, 'newt', { word: 'newt' }),
  });
  assert.deepEqual([undone.name, wordsOf(undone)], ['River', ['otter', 'heron', 'newt']]);
});

test('a merged list has each row once, and a copy has statistics of its own', () => {
  const [first, second] = [listOf(['otter', 'heron']), listOf(['Heron', 'newt'])];
  assert.deepEqual(wordsOf(combine([first, second], 'Revision')), ['otter', 'heron', 'newt']);
  assert.notEqual(duplicate(first, 'Copy').settings.series, first.settings.series);
});

test('a backup adds what the library lacks, and replaces nothing', () => {
  const [same, edited, lost] = [listOf(['otter']), listOf(['heron']), listOf(['newt'])];
  const added = readBackup(toBackup([same, edited, lost]), [same, { ...edited, rows: [] }]);
  assert.deepEqual(added.map(wordsOf), [['heron'], ['newt']]);
  assert.notEqual(added[0].id, edited.id);
  assert.deepEqual(added[1], lost);
});

test('a backup that is cut off, damaged or newer is refused', () => {
  const backup = toBackup([listOf(['otter'])]);
  assert.deepEqual(
    [
      backup.slice(0, -5),
      backup.replace('"word":"otter"', '"word":5'),
      backup.replace('"version":1', '"version":2'),
    ].map((text) => readBackup(text, [])),
    ['damaged', 'damaged', 'newer'],
  );
});

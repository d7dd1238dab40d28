import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseWordList } from '../../../src/core/lists/parse-word-list.js';

const PLAIN = ['word', 'clue', 'date'];

/** Entries as `word|clue|date`, without the parts that they lack. Any further field has its name: `|remark=f`. */
const spell = ({ entries }) =>
  entries.map((entry) =>
    Object.entries(entry)
      .map(([name, value]) => (PLAIN.includes(name) ? value : `${name}=${value}`))
      .join('|'),
  );

/** A test for each `[name, text, entries, problems?, options?]`; problems are patterns by line. */
export function reads(cases, shared = {}) {
  for (const [name, text, entries, problems = {}, options = {}] of cases)
    test(name, () => {
      const list = parseWordList(text, { ...shared, ...options });
      assert.deepEqual(spell(list), entries);
      assert.deepEqual(
        list.problems.map(({ line }) => `${line}`),
        Object.keys(problems),
      );
      for (const { line, message } of list.problems) assert.match(message, problems[line]);
    });
}

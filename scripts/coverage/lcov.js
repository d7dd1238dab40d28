import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { root } from '../lib/paths.js';

/** Adds an lcov report to `files`, a map from path to a map from line to whether it ran. */
export function addReport(files, report) {
  let lines;
  for (const row of readFileSync(report, 'utf8').split('\n')) {
    if (row.startsWith('SF:')) {
      const path = relative(root, resolve(root, row.slice(3))).replaceAll('\\', '/');
      files.set(path, (lines = files.get(path) ?? new Map()));
    } else if (row.startsWith('DA:')) {
      const [line, hits] = row.slice(3).split(',').map(Number);
      lines.set(line, lines.get(line) || hits > 0);
    }
  }
}

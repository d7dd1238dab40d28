import { readFileSync } from 'node:fs';

/** The lines of a committed list, read without the packer's help so that it cannot hide its own faults. */
export function readWords(path: string): string[] {
  const lines = readFileSync(path, 'utf8')
    .toLowerCase()
    .normalize('NFC')
    .split(/[\r\n]/);
  const words = lines.map((line) => line.trim()).filter((line) => line && !line.startsWith('#'));
  return [...new Set(words)].sort();
}

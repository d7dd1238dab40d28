// Pages and programs are written against these names. Add to the fixture with each new one; never remove one.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import ts from 'typescript';
import { fromRoot } from '../../scripts/lib/paths.js';
import translation from '../../src/i18n/es.js';

const readJson = (path) => JSON.parse(readFileSync(fromRoot(path), 'utf8'));
const { exports, bin } = readJson('package.json');

function exportedNames() {
  const entries = Object.entries(exports).filter(([, target]) => target.types);
  const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
  const program = ts.createProgram(
    entries.map(([, { types }]) => fromRoot(types)),
    options,
  );
  const checker = program.getTypeChecker();
  return entries.map(([entry, { types }]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(fromRoot(types)));
    return [`jordle${entry.slice(1)}`, checker.getExportsOfModule(module).map(({ name }) => name)];
  });
}

const elementNames = () =>
  readJson('custom-elements.json').modules.flatMap(({ declarations: [element] }) =>
    ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'].map((kind) => [
      `<${element.tagName}> ${kind}`,
      (element[kind] ?? []).map(({ name }) => name),
    ]),
  );

const flagNames = () =>
  Object.entries(bin).map(([command, file]) => {
    const { stdout } = spawnSync(process.execPath, [fromRoot(file), '--help'], { encoding: 'utf8' });
    return [`${command} flags`, stdout.match(/(?<=\s)--?[a-z][\w-]*/gi)];
  });

const names = Object.fromEntries(
  [
    ...exportedNames(),
    ...elementNames(),
    ...flagNames(),
    ['dist', readdirSync(fromRoot('dist'))],
    ['messages', Object.keys(translation)],
  ].map(([group, list]) => [group, [...new Set(list)].sort().join(' ')]),
);

it('has exactly the public names that are listed', () => {
  assert.deepEqual(names, readJson('test/package/fixtures/public-names.json'));
});

it('really has each part and custom property that the manifest lists', () => {
  const built = ['.', 'lazy']
    .flatMap((folder) => readdirSync(fromRoot('dist', folder)).map((file) => fromRoot('dist', folder, file)))
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(file, 'utf8'))
    .join();
  const listed = Object.entries(names).flatMap(([group, list]) =>
    /css(Parts|Properties)/.test(group) ? list.split(' ') : [],
  );
  // These two are put together from their panel's name.
  const composed = ['statistics-button', 'settings-button'];
  assert.deepEqual(
    listed.filter((name) => !built.includes(name) && !composed.includes(name)),
    [],
  );
});

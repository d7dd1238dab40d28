// Pages and programs are written against these names. Add to the fixture with each new one; never remove one.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import ts from 'typescript';
import { fromRoot } from '../../scripts/lib/paths.js';
import translation from '../../src/i18n/es.js';
import { useSite } from '../embedding/support/site.js';
import { effectiveProperties, exposedParts } from './support/inspect.js';
import { VISITS } from './support/visits.js';

const site = useSite();
const readJson = (path) => JSON.parse(readFileSync(fromRoot(path), 'utf8'));
const { exports, bin } = readJson('package.json');
const elements = readJson('custom-elements.json').modules.map(({ declarations: [element] }) => element);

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
  elements.flatMap((element) =>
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

/** A part as `tile`, and with each modifier that its description gives after "carries" as `tile correct`. */
function documentedForms({ name, description }) {
  const modifiers = /\bcarr(?:y|ies)\b.*/s.exec(description)?.[0].match(/(?<=`)[\w-]+(?=`)/g) ?? [];
  return [name, ...modifiers.map((modifier) => `${name} ${modifier}`)];
}

/** The same forms, for the names on one rendered element. Names beside no listed part stand alone. */
function renderedForms(names, listed) {
  const part = listed.find(({ name }) => names.includes(name))?.name;
  return names.map((name) => (!part || name === part ? name : `${part} ${name}`));
}

for (const { tagName, cssParts = [], cssProperties = [] } of elements) {
  it(`renders <${tagName}> with exactly its listed parts, and obeys each listed custom property`, async () => {
    assert.ok(VISITS[tagName], `Add a visit for <${tagName}> to support/visits.ts.`);
    const parts = new Set<string>();
    let withoutEffect = cssProperties.map(({ name }) => name);
    for (const { markup, play } of VISITS[tagName]) {
      // A transition would hide a change of style at its start.
      const { page } = await site.open(markup, { reducedMotion: 'reduce' });
      const element = page.locator(`main > ${tagName}`);
      await play(page, async () => {
        for (const names of await element.evaluate(exposedParts))
          renderedForms(names, cssParts).forEach((form) => parts.add(form));
        const effective = await element.evaluate(effectiveProperties, withoutEffect);
        withoutEffect = withoutEffect.filter((name) => !effective.includes(name));
      });
    }
    const listed = cssParts.flatMap(documentedForms);
    const neverRendered = listed.filter((form) => !parts.has(form));
    const notListed = [...parts].filter((form) => !listed.includes(form));
    assert.deepEqual(
      { neverRendered, notListed, withoutEffect },
      { neverRendered: [], notListed: [], withoutEffect: [] },
    );
  });
}

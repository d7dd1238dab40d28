// Runs the tests with V8's coverage on, joins the lines that ran in Node, in the component tests and on the
// site's pages, and holds the minimums. Blank lines and comments do not count. With --collected, it reads what
// `npm test` and `npm run test:pages` have left when run with JORDLE_COVERAGE=1.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import ts from 'typescript';
import { buildSite } from '../build/site.js';
import { fromRoot } from '../lib/paths.js';
import { attempt, run } from '../lib/run.js';
import { addReport } from './lcov.js';

const GROUPS = [
  ['src/core', /^src\/core\//, 98],
  ['src/coach', /^src\/coach\//, 98],
  ['the rest', /^src\/(?!core\/|coach\/)/, 90],
];

/** The tests that visit the maker and the site. */
const SITE_TESTS = ['embedding/maker', 'embedding/site'];

async function collect() {
  const env = { JORDLE_COVERAGE: '1' };
  rmSync(fromRoot('coverage'), { recursive: true, force: true });
  await run('npm', ['run', 'build'], env);
  const test = (...flags) => attempt(process.execPath, ['scripts/test.js', ...flags], env);
  return [await test(), await test('--pages')].every(Boolean);
}

/** Minified scripts cannot be traced to their lines, so the site's tests run once more on readable ones. */
async function collectFromSite() {
  await buildSite({ readable: true });
  const env = { JORDLE_SITE_COVERAGE: fromRoot('coverage/pages'), JORDLE_TALLY: '' };
  return attempt(process.execPath, ['scripts/test.js', ...SITE_TESTS], env);
}

async function writeReports() {
  // A bundle says nothing true about the lines that were shaken out of it, so pages speak only for their own code.
  for (const [source, include] of [
    ['node', 'src/**'],
    ['pages', 'src/{maker,site}/**'],
  ]) {
    const folder = `coverage/${source}`;
    await run('c8', [
      'report',
      '--temp-directory',
      folder,
      '--reports-dir',
      `${folder}-report`,
      '--reporter',
      'lcovonly',
      '--exclude-after-remap',
      '--include',
      include,
    ]);
  }
}

/** The numbers of a file's lines that hold code which runs: not types, imports, comments or lone brackets. */
function codeLines(path) {
  const source = ts.createSourceFile(path, readFileSync(fromRoot(path), 'utf8'), ts.ScriptTarget.Latest);
  const lines = new Set();
  const visit = (node) => {
    const isDeclared = node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword);
    const isStatic = [
      ts.isTypeNode,
      ts.isInterfaceDeclaration,
      ts.isTypeAliasDeclaration,
      ts.isImportDeclaration,
      ts.isExportDeclaration,
    ].some((is) => is(node));
    if (isDeclared || isStatic || node === source.endOfFileToken) return;
    lines.add(source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1);
    node.forEachChild(visit);
  };
  source.forEachChild(visit);
  return [...lines];
}

const passed = [process.argv.includes('--collected') || (await collect()), await collectFromSite()].every(
  Boolean,
);
await writeReports();
const ran = new Map();
for (const folder of readdirSync(fromRoot('coverage')).filter((name) => /-report$|^browser-/.test(name)))
  addReport(ran, fromRoot('coverage', folder, 'lcov.info'));

const files = readdirSync(fromRoot('src'), { recursive: true })
  .map((file) => `src/${file.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.ts') && !path.includes('/generated/'))
  .map((path) => ({ path, lines: codeLines(path) }))
  .map((file) => ({ ...file, missed: file.lines.filter((line) => !ran.get(file.path)?.get(line)) }));

for (const { path, missed } of files) if (missed.length) console.log(`not run: ${path} ${missed.join(' ')}`);
for (const [name, pattern, minimum] of GROUPS) {
  const count = (kind) => files.filter(({ path }) => pattern.test(path)).flatMap((file) => file[kind]).length;
  const share = 100 * (1 - count('missed') / count('lines'));
  console.log(
    `${share < minimum ? 'UNDER' : 'ok   '} ${share.toFixed(1)}% of ${count('lines')} lines, minimum ${minimum}%: ${name}`,
  );
  if (share < minimum || !passed) process.exitCode = 1;
}

// Builds dist/: one file for each entry, and in dist/lazy/ one self-contained file for each `import()`.
import { createHash } from 'node:crypto';
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, relative, resolve } from 'node:path';
import { build, loadConfigFromFile, mergeConfig, minifySync } from 'vite';
import { fromRoot, root } from '../lib/paths.js';

const ENTRIES = ['jordle', 'jordle-game', 'concentration-board'];
const BANNER = '/*! Jordle, MIT. Lit, (c) 2017 Google LLC, BSD-3-Clause. See THIRD-PARTY-LICENSES.md */';
const IMAGE = 'jordleImage.jpg';

const { config } = await loadConfigFromFile(
  { command: 'build', mode: 'production' },
  fromRoot('vite.config.ts'),
);

/** Bundles one module to one string of code. */
async function bundle(entry, { plugins, format = 'es', alias = {} }) {
  const overrides = { root, configFile: false, plugins, resolve: { alias } };
  const output = { codeSplitting: false };
  const lib = { entry, formats: [format], name: 'Jordle' };
  const [result] = await build(
    mergeConfig(config, { ...overrides, build: { lib, rolldownOptions: { output } } }),
  );
  // A second pass, with the whole file in view, gives shorter names.
  return minifySync('bundle.js', result.output[0].code, {
    module: format === 'es',
    codegen: { asciiOnly: true },
  }).code;
}

function lazyName(source) {
  const name = basename(source, '.ts');
  const folder = basename(dirname(source));
  if (name === 'saving') return `${folder}-${name}`;
  if (folder === 'generated') return `words-${name}`;
  return name === 'define' || name === 'index' ? folder : name.length === 2 ? `messages-${name}` : name;
}

const lazyFiles = new Map();

/** Builds a lazy file once, and resolves to its name. The hash keeps a cache from mixing releases. */
function buildLazy(source) {
  const write = async () => {
    const alias = [{ find: /^lit$/, replacement: fromRoot('src/bundles/borrowed-lit.ts') }];
    const code = await bundle(source, { plugins: [linkLazy((name) => `'./${name}'`)], alias });
    const name = `${lazyName(source)}-${createHash('sha256').update(code).digest('hex').slice(0, 6)}.js`;
    await writeFile(fromRoot('dist/lazy', name), code);
    return name;
  };
  if (!lazyFiles.has(source)) lazyFiles.set(source, write());
  return lazyFiles.get(source);
}

/** Points each `() => import()` of a source file at its lazy file. `address` turns a file name into an expression. */
function linkLazy(address, isInlined = () => false) {
  const targets = [];
  return {
    name: 'link-lazy',
    enforce: 'pre',
    async transform(code, id) {
      if (relative(fromRoot('src'), id).startsWith('..')) return null;
      for (const [call, path] of code.matchAll(/=>\s*import\('(\.[^']+)\.js'\)/g)) {
        const source = resolve(dirname(id), `${path}.ts`);
        if (isInlined(source)) continue;
        const index = targets.push(address(await buildLazy(source))) - 1;
        code = code.replace(call, `=> __lazy__(${index})`);
      }
      // Vite would inline the picture, which most games never show.
      return code.replace(`new URL('./${IMAGE}'`, `new URL(/* @vite-ignore */ './${IMAGE}'`);
    },
    renderChunk: (code) => code.replace(/__lazy__\((\d+)\)/g, (_, index) => `import(${targets[index]})`),
  };
}

const lendLit = (entry) => ({
  name: 'lend-lit',
  enforce: 'pre',
  transform: (code, id) => (resolve(id) === entry ? `import '../bundles/lend-lit.js';\n${code}` : null),
});

async function buildModule(name) {
  const entry = fromRoot('src/entries', `${name}.ts`);
  const code = await bundle(entry, { plugins: [lendLit(entry), linkLazy((file) => `'./lazy/${file}'`)] });
  await writeFile(fromRoot('dist', `${name}.js`), `${BANNER}\n${code}`);
}

export async function buildBundles() {
  await rm(fromRoot('dist'), { recursive: true, force: true });
  await mkdir(fromRoot('dist/lazy'), { recursive: true });
  for (const name of ENTRIES) await buildModule(name);
  await copyFile(fromRoot('src/assets', IMAGE), fromRoot('dist', IMAGE));
  await copyFile(fromRoot('THIRD-PARTY-LICENSES.md'), fromRoot('dist/THIRD-PARTY-LICENSES.md'));
}

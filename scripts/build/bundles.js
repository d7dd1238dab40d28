// Builds dist/: one file for each entry, and in dist/lazy/ one self-contained file for each `import()`.
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, relative, resolve } from 'node:path';
import { minify } from 'terser';
import { fromRoot } from '../lib/paths.js';
import { GAME_TAGS } from '../lib/tags.js';
import { bundle } from './bundle.js';

const ENTRIES = ['jordle', ...GAME_TAGS];
const BANNER = '/*! Jordle, MIT. Lit, (c) 2017 Google LLC, BSD-3-Clause. See THIRD-PARTY-LICENSES.md */';
/** Has Chromium compile the file on another thread while it downloads, and not bit by bit in the first render. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';
const IMAGE = 'jordleImage.jpg';

/** The lazy files that a usual game waits for before its first move. */
const AT_START = [
  'words-en-5',
  'jordle-game-saving',
  'concentration-board-saving',
  'daily-mode',
  'difficulty',
];

/** Terser inlines more than Vite does, but slowly, so only the files that a game waits for get it. */
async function compressFurther(code) {
  // No plain function here is called with `new`, so any may become an arrow.
  const options = {
    module: true,
    ecma: 2022,
    compress: { passes: 3, keep_fargs: false, unsafe_arrows: true },
    mangle: false,
  };
  return (await minify(code, options)).code;
}

function lazyName(source) {
  const name = basename(source, '.ts');
  const folder = basename(dirname(source));
  if (name === 'saving' || folder === 'grid-game') return `${folder}-${name}`;
  if (folder === 'generated') return name.startsWith('coach-') ? name : `words-${name}`;
  if (folder === 'i18n') return `messages-${name}`;
  return name === 'define' || name === 'index' ? folder : name;
}

const lazyFiles = new Map();

/** Builds a lazy file once, and resolves to its name. The hash keeps a cache from mixing releases. */
function buildLazy(source) {
  const write = async () => {
    const alias = [
      { find: /^lit$|^.*\/(random|with-timeout)\.js$/, replacement: fromRoot('src/bundles/borrowed.ts') },
    ];
    const rewrite = AT_START.includes(lazyName(source)) ? compressFurther : undefined;
    const code = await bundle(source, { plugins: [linkLazy((name) => `'./${name}'`)], alias, rewrite });
    const hash = createHash('sha256').update(code).digest().readUInt32BE().toString(36).slice(-4);
    const name = `${lazyName(source)}-${hash}.js`;
    await writeFile(fromRoot('dist/lazy', name), code);
    return name;
  };
  if (!lazyFiles.has(source)) lazyFiles.set(source, write());
  return lazyFiles.get(source);
}

/** Points each `() => import()` of a source file at its lazy file. `address` turns a file name into an expression. */
function linkLazy(address, isInlined = () => false) {
  return {
    name: 'link-lazy',
    enforce: 'pre',
    async transform(code, id) {
      if (relative(fromRoot('src'), id).startsWith('..')) return null;
      for (const [call, path] of code.matchAll(/=>\s*import\('(\.[^']+)\.js'\)/g)) {
        const source = resolve(dirname(id), `${path}.ts`);
        if (isInlined(source)) continue;
        code = code.replace(call, `=> __lazy__(${address(await buildLazy(source))})`);
      }
      if (code.includes(', scriptUrl))'))
        code = `import { scriptUrl } from ${JSON.stringify(fromRoot('src/bundles/script-url.ts'))};\n${code}`;
      // Vite would inline the picture, which most games never show.
      return code.replace(`new URL('./${IMAGE}'`, `new URL(/* @vite-ignore */ './${IMAGE}'`);
    },
    // Until now a call to nothing, so that the bundler would leave it alone.
    renderChunk: (code) => code.replaceAll('__lazy__(', 'import('),
  };
}

/** Style sheets compress best side by side. Those that a bundle does not use drop out again. */
const STYLES = readdirSync(fromRoot('src/components'), { recursive: true })
  .filter((file) => file.endsWith('.styles.ts'))
  .map((file) => fromRoot('src/components', file))
  .sort();

/** Starts a bundle with its loans to the lazy files, and its style sheets. */
function prelude(entry) {
  const imports = [fromRoot('src/bundles/lend.ts'), ...STYLES].map(
    (file) => `import ${JSON.stringify(file)};`,
  );
  return {
    name: 'prelude',
    enforce: 'pre',
    transform: (code, id) => (resolve(id) === entry ? [...imports, code].join('\n') : null),
  };
}

async function buildModule(name) {
  const entry = fromRoot(name === 'jordle' ? 'src/bundles' : 'src/entries', `${name}.ts`);
  const code = await bundle(entry, {
    rewrite: compressFurther,
    plugins: [prelude(entry), linkLazy((file) => `'./lazy/${file}'`)],
  });
  await writeFile(fromRoot('dist', `${name}.js`), `${COMPILE_HINT}\n${BANNER}\n${code}`);
}

/** One classic script. Only the other word lists, the translations and the reader of crossword files stay outside it. */
async function buildStandalone() {
  const entry = fromRoot('src/entries/jordle.ts');
  const isInlined = (source) => !/^(words-(?!en-5)|messages-|crossword-file)/.test(lazyName(source));
  // A classic script's `import()` cannot count on being relative to the script.
  const address = (file) => `new URL('lazy/${file}', scriptUrl)`;
  const alias = [
    { find: /^.*\/welcome-image\.js$/, replacement: fromRoot('src/bundles/standalone-image.ts') },
  ];
  const code = await bundle(entry, {
    format: 'iife',
    alias,
    plugins: [prelude(entry), linkLazy(address, isInlined)],
  });
  await writeFile(fromRoot('dist/jordle.standalone.js'), `${BANNER}\n${code}`);
}

export async function buildBundles() {
  await rm(fromRoot('dist'), { recursive: true, force: true });
  await mkdir(fromRoot('dist/lazy'), { recursive: true });
  for (const name of ENTRIES) await buildModule(name);
  await buildStandalone();
  await copyFile(fromRoot('src/assets', IMAGE), fromRoot('dist', IMAGE));
  await copyFile(fromRoot('THIRD-PARTY-LICENSES.md'), fromRoot('dist/THIRD-PARTY-LICENSES.md'));
}

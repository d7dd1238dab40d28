import { build, loadConfigFromFile, mergeConfig, minifySync } from 'vite';
import { fromRoot, root } from '../lib/paths.js';

const { config } = await loadConfigFromFile(
  { command: 'build', mode: 'production' },
  fromRoot('vite.config.ts'),
);

async function link(entry, { plugins = [], name = 'Jordle', format = 'es', alias = {} }, sourcemap = false) {
  const overrides = { root, configFile: false, plugins, resolve: { alias } };
  const output = { codeSplitting: false, ...(sourcemap && { minify: false }) };
  const lib = { entry, formats: [format], name };
  const options = {
    lib,
    rolldownOptions: { output },
    ...(sourcemap && { sourcemap, minify: false, outDir: 'site/scripts' }),
  };
  const [result] = await build(
    mergeConfig(sourcemap ? { ...config, plugins: [] } : config, { ...overrides, build: options }),
  );
  return result.output[0].code;
}

/** Bundles one module to one string of code. `rewrite` may change it before the last pass. */
export async function bundle(entry, { rewrite = (code) => code, ...options }) {
  const code = await rewrite(await link(entry, options));
  // A second pass, with the whole file in view, gives shorter names.
  return minifySync('bundle.js', code, { module: options.format !== 'iife', codegen: { asciiOnly: true } })
    .code;
}

/** The same with a source map and no minifying, for measuring coverage. */
export const bundleReadably = (entry, options) => link(entry, options, 'inline');

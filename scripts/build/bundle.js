import { build, loadConfigFromFile, mergeConfig, minifySync } from 'vite';
import { fromRoot, root } from '../lib/paths.js';

const { config } = await loadConfigFromFile(
  { command: 'build', mode: 'production' },
  fromRoot('vite.config.ts'),
);

/** Bundles one module to one string of code. */
export async function bundle(entry, { plugins = [], name = 'Jordle', format = 'es', alias = {} }) {
  const overrides = { root, configFile: false, plugins, resolve: { alias } };
  const output = { codeSplitting: false };
  const lib = { entry, formats: [format], name };
  const [result] = await build(
    mergeConfig(config, { ...overrides, build: { lib, rolldownOptions: { output } } }),
  );
  // A second pass, with the whole file in view, gives shorter names.
  return minifySync('bundle.js', result.output[0].code, {
    module: format === 'es',
    codegen: { asciiOnly: true },
  }).code;
}

import minifyHtmlLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { transform } from 'lightningcss';
import { defineConfig, type Plugin } from 'vite';

/**
 * The literals plug-in's own CSS minifier predates container queries and `light-dark()`. No style has a
 * placeholder, so none needs the checks of Lit's `css` tag, and the bundles do without them.
 */
const minifyCssLiterals: Plugin = {
  name: 'minify-css-literals',
  transform(code, filename) {
    if (!filename.endsWith('.styles.ts')) return null;
    // Lightning CSS keeps the spaces in a value that has a `var()`.
    const minify = (rules: string): string =>
      transform({ filename, code: Buffer.from(rules), minify: true })
        .code.toString()
        .replace(/(,) | ([*/]) /g, '$1$2');
    return code
      .replace('import { css }', 'import { unsafeCSS }')
      .replace(
        /css`([^`]*)`/g,
        (_, rules: string) => `/* @__PURE__ */ unsafeCSS(${JSON.stringify(minify(rules))})`,
      );
  },
};

/** What every browser file is built with. scripts/build/bundles.js adds the entry and the output. */
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  plugins: [
    minifyCssLiterals,
    minifyHtmlLiterals({
      include: /src\/.*\.ts$/,
      failOnError: true,
      options: { shouldMinifyCSS: () => false, minifyOptions: { removeAttributeQuotes: true } },
    }),
  ],
  build: {
    target: 'es2022',
    write: false,
    modulePreload: false,
    rolldownOptions: {
      // Building an entry waits for its lazy files, which looks like a slow plug-in.
      checks: { pluginTimings: false },
      output: {
        // A classic script takes the page's encoding, which may not be UTF-8.
        minify: { compress: true, mangle: true, codegen: { asciiOnly: true } },
        comments: false,
      },
    },
  },
});

import minifyHtmlLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { transform } from 'lightningcss';
import { defineConfig, type Plugin } from 'vite';

/** The literals plug-in's own CSS minifier predates container queries and `light-dark()`. */
const minifyCssLiterals: Plugin = {
  name: 'minify-css-literals',
  transform: (code, id) =>
    id.endsWith('.styles.ts')
      ? code.replace(/css`([^`]*)`/g, (_, rules: string) => {
          const minified = transform({
            filename: id,
            code: Buffer.from(rules),
            minify: true,
          }).code.toString();
          return `css\`${minified.replaceAll('\\', '\\\\')}\``;
        })
      : null,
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
      options: { shouldMinifyCSS: () => false },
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

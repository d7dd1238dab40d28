import { build } from 'esbuild';
import { fromRoot } from '../../../scripts/lib/paths.js';

/** The text of a one-file download, made on a page of the site by `offlineFile` or `projectorFile`. */
export async function makeFile(page, maker, puzzle, code) {
  const { outputFiles } = await build({
    entryPoints: [fromRoot('src/maker/outputs/offline-file.ts')],
    bundle: true,
    write: false,
    globalName: 'files',
    target: 'es2022',
  });
  await page.addScriptTag({ content: outputFiles[0].text });
  return page.evaluate(([maker, ...given]) => window.files[maker](...given), [maker, puzzle, code]);
}

/** Opens a page's text as a blob, with no network. */
export async function openAsBlob(page, text) {
  const address = await page.evaluate(
    (text) => URL.createObjectURL(new Blob([text], { type: 'text/html' })),
    text,
  );
  const [opened] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate((address) => void open(address), address),
  ]);
  await page.context().setOffline(true);
  // As `useSite` does for its own pages.
  await opened.evaluate('globalThis.__name = (value) => value');
  return opened;
}

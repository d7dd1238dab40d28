// Builds site/jordle-maker.html: the maker with all that it needs inside, to be mailed and double-clicked.
import { readFileSync, writeFileSync } from 'node:fs';
import { fromRoot } from '../lib/paths.js';

/** What the maker asks `loadScript` for, which skips a script that has run. */
const LOADED_LATER = ['scripts/offline-parts.js', 'scripts/spreadsheet.js'];
const NOTICES = ['LICENSE', 'site/scripts/THIRD-PARTY-LICENSES.md', 'site/dist/THIRD-PARTY-LICENSES.md'];

/** offline-parts holds this script's text, for downloads. Running that spares a second copy. */
const STANDALONE = 'dist/jordle.standalone.js';
const RUN_STANDALONE =
  "document.head.append(Object.assign(document.createElement('script'), { text: jordle_offline_parts.scripts[0] }));";

const read = (file) => readFileSync(fromRoot('site', file), 'utf8');
const attribute = (tag, name) => new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1];

/** Both sequences could end the element early, and occur only in strings and patterns. */
function inlineScript(file) {
  const code = file === STANDALONE ? RUN_STANDALONE : read(file);
  return `<script>${code.replace(/<(?=!--|\/script)/gi, '\\x3C')}</script>\n`;
}

function inlineStyle(link) {
  const file = attribute(link, 'href');
  const media = attribute(link, 'media');
  const css = read(file);
  if (/@import|url\((?!["']?(data:|#))/.test(css))
    throw new Error(`${file} refers to another file, which the one-file maker would lack.`);
  return `<style${media ? ` media="${media}"` : ''}>\n${css}</style>`;
}

function inlineNotices() {
  const text = NOTICES.map((file) => readFileSync(fromRoot(file), 'utf8')).join('\n');
  return `<pre id="licences" hidden>\n${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</pre>\n`;
}

/** With `?report`, the file shows the class report in the maker's place. Each script looks for its own root. */
function inlineReport() {
  const page = read('report.html');
  const styles = page.match(/<link\b[^>]*\srel="stylesheet"[^>]*>/g).map(inlineStyle);
  const [main] = /<main>.*<\/main>/s.exec(page);
  return `<template id="report-page">${styles.join('')}${main}</template>
<script>
if (new URLSearchParams(location.search).has('report') || /^#r\\d+-/.test(location.hash)) {
  for (const style of document.querySelectorAll('style')) style.remove();
  document.querySelector('main').replaceWith(document.querySelector('#report-page').content);
}
</script>\n`;
}

/** Call it before the app's tags are in maker.html. */
export function buildOneFileMaker() {
  const scripts = new Set([...LOADED_LATER, 'scripts/report.js']);
  const markup = read('maker.html')
    .replace('<html', '<html data-one-file')
    .replace(/\s*<nav\b.*?<\/nav>/gs, '')
    .replace(/(<a\b[^>]*?)\shref="(?!#|https?:)[^"]*"/g, '$1')
    .replace(
      /(?<=\s(?:src|href)=")[^"]+\.svg/g,
      (file) => `data:image/svg+xml,${encodeURIComponent(read(file))}`,
    )
    .replace(/\s*<script\b[^>]*\ssrc="([^"]+)"[^>]*><\/script>/g, (_, file) => {
      scripts.add(file);
      return '';
    })
    .replace(/<link\b[^>]*\srel="stylesheet"[^>]*>/g, inlineStyle);
  const [, missing] = /\s(?:src|href)="(?!#|data:|https?:)([^"]*)"/.exec(markup) ?? [];
  if (missing) throw new Error(`maker.html refers to ${missing}, which the one-file maker would lack.`);
  // An inline script cannot be deferred, so they go last.
  const ending = inlineNotices() + inlineReport() + [...scripts].map(inlineScript).join('');
  writeFileSync(
    fromRoot('site/jordle-maker.html'),
    markup.replace('</body>', (tag) => ending + tag),
  );
}

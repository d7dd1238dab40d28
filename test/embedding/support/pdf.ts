// Reads the text of a PDF that Chromium printed. It knows only what Chromium writes.
import { inflateSync } from 'node:zlib';

const fromUtf16 = (hex) => Buffer.from(hex, 'hex').swap16().toString('utf16le');

/** A font's glyphs as text, by their codes. */
function readGlyphs(map) {
  const glyphs = new Map();
  for (const [, lines] of map.matchAll(/beginbf\w+(.*?)endbf/gs))
    for (const [, first, last = first, text] of lines.matchAll(/<(\w+)> (?:<(\w+)> )?<(\w+)>/g))
      for (let step = 0; step <= parseInt(last, 16) - parseInt(first, 16); step++)
        glyphs.set(
          parseInt(first, 16) + step,
          step ? String.fromCharCode(parseInt(text, 16) + step) : fromUtf16(text),
        );
  return glyphs;
}

/** Each page's text, with a line break after each run of it. A word that was cut has one inside it. */
export function readPdf(bytes) {
  const file = bytes.toString('latin1');
  const objectAt = (id) => file.slice(file.indexOf(`\n${id} 0 obj\n`));
  const bodyOf = (id) => objectAt(id).split('endobj', 1)[0];
  function streamOf(id) {
    const object = objectAt(id);
    const start = object.indexOf('stream\n') + 'stream\n'.length;
    const length = Number(/\/Length (\d+)/.exec(object)[1]);
    return inflateSync(Buffer.from(object.slice(start, start + length), 'latin1')).toString('latin1');
  }
  function fontOf(id) {
    const font = bodyOf(id);
    const map = /\/ToUnicode (\d+)/.exec(font);
    return {
      code: font.includes('/Type0') ? /..../g : /../g,
      glyphs: readGlyphs(map ? streamOf(map[1]) : ''),
    };
  }

  return [...file.matchAll(/<<\/Type \/Page\n.*?\/Contents (\d+)/gs)].map(([, contents]) => {
    let [text, font] = ['', undefined];
    for (const [, fontId, hex] of streamOf(contents).matchAll(/\/F(\d+) [\d.]+ Tf|<(\w+)> Tj|^ET$/gm)) {
      if (fontId) font = fontOf(fontId);
      else if (!hex) text += '\n';
      else text += hex.replace(font.code, (code) => font.glyphs.get(parseInt(code, 16)) ?? '');
    }
    // Ligatures become their letters.
    return text.normalize('NFKC');
  });
}

// Draws src/assets/jordleImage.jpg. The letters are strokes of our own, so that no font is needed.
import { writeFile } from 'node:fs/promises';
import { chromium } from 'playwright-core';
import { chromeArguments, findChrome } from './lib/browsers.js';
import { fromRoot } from './lib/paths.js';

const MAX_BYTES = 15_000;

function draw(quality) {
  const STROKES = [
    'M6-14V6a8 8 0 0 1-15 3',
    'M0-14a12 14 0 1 0 .1 0',
    'M-9 14V-14H1a8 8 0 0 1 0 16H-9M1 2l9 12',
    'M-10-14V14H-2a13 14 0 0 0 0-28z',
    'M-7-14V14H9',
    'M8-14H-8V14H8M-8 0H6',
    'M-12 14 0-14 12 14M-7 5H7',
    'M-11-14H11M0-14V14',
    'M-10 14V-14L10 14V-14',
    'M-15-14-8 14 0-8 8 14 15-14',
    'M10-9A12 14 0 1 0 10 9',
  ];
  const canvas = new OffscreenCanvas(480, 624);
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#161c29';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { lineWidth: 5.5, lineCap: 'round', lineJoin: 'round' });
  for (let row = -4; row <= 4; row++) {
    for (let column = -4; column <= 4; column++) {
      const colour = (row * 3 + column * 5 + 88) % 11;
      const [fill, ink] = { 0: ['#0c6159', '#5f9d97'], 7: ['#0c6159', '#5f9d97'], 3: ['#b08834', '#dcc28b'] }[
        colour
      ] ?? ['#222b3d', '#434d62'];
      pen.resetTransform();
      pen.translate(canvas.width / 2, canvas.height / 2);
      pen.rotate(-0.2);
      pen.translate(column * 104 + 20, row * 104 + 46);
      pen.fillStyle = fill;
      pen.beginPath();
      pen.roundRect(-46, -46, 92, 92, 22);
      pen.fill();
      pen.strokeStyle = ink;
      pen.stroke(new Path2D(STROKES[(row * 4 + column + 44) % STROKES.length]));
    }
  }
  return canvas
    .convertToBlob({ type: 'image/jpeg', quality })
    .then(async (blob) => [...(await blob.bytes())]);
}

const browser = await chromium.launch({ executablePath: findChrome(), args: chromeArguments });
const page = await browser.newPage();
let bytes;
for (let quality = 0.9; !bytes || bytes.length > MAX_BYTES; quality -= 0.02)
  bytes = await page.evaluate(draw, quality);
await browser.close();
await writeFile(fromRoot('src/assets/jordleImage.jpg'), Buffer.from(bytes));
console.log(`jordleImage.jpg: ${bytes.length} bytes`);

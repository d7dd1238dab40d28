import { escapeHtml } from '../../core/escape.js';

export interface BoardPage {
  readonly size: number;
  readonly previewSeconds: number;
  readonly seed?: string;
}

/** The one page that `-g` serves. It watches the Quit button itself: after a win, Quit sends no event. */
export const boardPage = ({ size, previewSeconds, seed = '' }: BoardPage): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Concentration</title>
<link rel="icon" href="data:,">
<style>body { margin: 0; background: light-dark(#fff, #161c29); font-family: system-ui, sans-serif }</style>
<script type="module" src="concentration-board.js"></script>
<main>
<concentration-board size="${size}" preview-seconds="${previewSeconds}" seed="${escapeHtml(seed)}" storage="none" skip-welcome></concentration-board>
</main>
<script>
addEventListener('click', (event) => {
  if (event.composedPath()[0].value === 'quit') fetch('quit', { method: 'POST' }).catch(() => {});
});
</script>
</html>
`;

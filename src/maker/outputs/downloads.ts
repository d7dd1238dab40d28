// The ways to hand a puzzle out that need no published site.
import { html, nothing, type TemplateResult } from 'lit';
import { download, toFileName } from '../../platform/download.js';
import { projectorLink, siteAddress } from '../../site/address.js';
import { hasWords } from '../games/puzzles.js';
import { t } from '../language/translate.js';
import type { Made } from '../made.js';
import type { Workbench } from '../workbench.js';
import { ipuzFile } from '../worksheets/ipuz-file.js';
import { offlineFile, projectorFile } from './offline-file.js';
import { publicReportUrl } from './public-address.js';

/** This page is the maker as one file, with no site round it. */
export const isOneFile = (): boolean => document.documentElement.hasAttribute('data-one-file');

export const fileNameOf = ({ list }: Made): string => toFileName(list.name);

/** A button that waits for the list's latest puzzle. */
export const madeButton = (
  bench: Workbench,
  text: string,
  look: string,
  use: (made: Made) => Promise<void> | void,
): TemplateResult =>
  html`<button class="button ${look}" @click=${() => bench.attempt(async () => use(await bench.settle()))}>
    ${text}
  </button>`;

export const fileButton = (bench: Workbench, look: string): TemplateResult =>
  madeButton(bench, t('downloadFile'), look, async (made) => {
    const { handOut } = made;
    if (handOut)
      download(
        `${fileNameOf(made)}.html`,
        new Blob([await offlineFile(handOut.puzzle, handOut.code, publicReportUrl())], { type: 'text/html' }),
      );
  });

export function renderFile(bench: Workbench): TemplateResult {
  const saveIpuz = async (made: Made): Promise<void> => {
    const puzzle = made.puzzleFor('crossword');
    if (puzzle)
      download(
        `${fileNameOf(made)}.ipuz`,
        new Blob([await ipuzFile(puzzle, made.list.name)], { type: 'application/x-ipuz' }),
      );
  };
  const hasCrossword = hasWords(bench.made.list) && bench.made.games.includes('crossword');
  return html`<p>${t('fileHelp')}</p>
    <div class="row">
      ${fileButton(bench, '')}${hasCrossword ? madeButton(bench, t('saveIpuz'), 'quiet', saveIpuz) : nothing}
    </div>`;
}

export function renderProjector(bench: Workbench): TemplateResult {
  const start = async ({ handOut }: Made): Promise<void> => {
    if (!handOut) return;
    const { puzzle, code } = handOut;
    const address = isOneFile()
      ? URL.createObjectURL(new Blob([await projectorFile(puzzle, code)], { type: 'text/html' }))
      : projectorLink(siteAddress(), code);
    open(address, '_blank');
  };
  return html`<p>${t('projectorHelp')}</p>
    ${hasWords(bench.made.list) ? html`<div class="row">${madeButton(bench, t('openProjector'), '', start)}</div>` : html`<p class="warning">${t('needsWords')}</p>`}`;
}

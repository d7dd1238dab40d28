import { html, type TemplateResult } from 'lit';
import type { GameName, PuzzleSettings } from '../../core/games.js';

export interface WorksheetSource {
  readonly title: string;
  readonly lang: string;
  puzzleFor(game: GameName): PuzzleSettings | undefined;
}

export class WorksheetPanel {
  constructor(readonly redraw: () => void) {}

  render(source: WorksheetSource): TemplateResult {
    return html`<h3>${source.title}</h3>`;
  }
}

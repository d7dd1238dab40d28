// Uses each entry through its types.
import { type JordleState, JordleGame, registerMessages } from 'jordle';
import { createCoach } from 'jordle/coach';
import { ConcentrationBoard } from 'jordle/concentration-board.js';
import { parseWordList, scoreGuess } from 'jordle/core';
import { InstructionsDialog } from 'jordle/instructions-dialog.js';
import { registerWords } from 'jordle/jordle-game.js';
import { JordleGrid } from 'jordle/jordle-grid.js';
import { Wordle } from 'jordle/terminal';

export const classes = [JordleGame, ConcentrationBoard, InstructionsDialog, JordleGrid, Wordle];
export const marks: string = scoreGuess('adieu', parseWordList('trace').entries[0].word);
export const hint: Promise<{ guess: string }> = createCoach({ answers: ['trace'] }).suggest([]);
export const state: JordleState = document.createElement('jordle-game').state;

registerWords({ lang: 'en', answers: ['trace'] });
registerMessages('en', { play: 'Go' });
document.body.addEventListener('jordle-end', ({ detail }) => detail.stats?.streak.toFixed());
// @ts-expect-error -- there is no such message
registerMessages('en', { plya: 'Go' });

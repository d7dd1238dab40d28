export { GraphicConcentration, type GraphicConcentrationOptions } from './concentration/graphic-game.js';
export { TextConcentration, type TextConcentrationOptions } from './concentration/text-game.js';
export type { Clock, ConsoleOptions } from './console.js';
export { Wordle, type WordleOptions, type WordleResult } from './jordle/wordle.js';

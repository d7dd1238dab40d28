import { type Check, isText } from '../checks.js';
import { checkedList, hasOnlyText, isEntry, type PuzzleOf } from '../codes/common.js';
import type { CodeDefinition } from '../definition/game-definition.js';
import { isSafeImageUrl } from '../lists/pictures.js';
import type { ConcentrationSettings } from './settings.js';

const SETTINGS = [
  'size',
  'previewSeconds',
  'missSeconds',
  'pairs',
  'players',
  'roundSize',
  'faceUp',
  'speak',
  'wordLang',
] as const;

/** What a puzzle code for this game holds. */
export type ConcentrationPuzzle = PuzzleOf<ConcentrationSettings, (typeof SETTINGS)[number]>;

const isFace: Check = (value) =>
  isText(value) ||
  (hasOnlyText(value, 'image', 'alt') && isSafeImageUrl(value.image)) ||
  hasOnlyText(value, 'alt', 'audio');
const isPair: Check = (value) =>
  Array.isArray(value) ? value.length === 2 && value.every(isFace) : isEntry(value);

export const code: CodeDefinition = {
  settings: SETTINGS,
  stricter: {
    pairs: checkedList(
      isPair,
      'text, or an array of [face, face] whose pictures are http(s), relative or data:image',
    ),
  },
};

import type { GridSettings } from '../../../core/grids/settings.js';
import { GameElement } from '../game-element.js';

/** The settings that the games on one grid take. */
export abstract class GridElement extends GameElement {
  /**
   * An own list as text. The property also takes an array of words or of entries. Without a list, built-in words are played.
   * @attr words
   */
  declare words: GridSettings['words'];
  /**
   * The language of the words. Default: `en`; for own words, as `lang`.
   * @attr word-lang
   */
  declare wordLang: string | undefined;
  /**
   * `required`: é is not e.
   * @attr accents
   * @default ignore
   */
  declare accents: GridSettings['accents'];
  /**
   * `on`: a two-letter letter of the language, such as Welsh ll, has one cell. `auto`: on for built-in words, off for own.
   * @attr digraphs
   * @default auto
   */
  declare digraphs: GridSettings['digraphs'];
}

import { describePicture } from '../../core/concentration/describe-picture.js';
import { type Face, isSentence, isSound, type Pair } from '../../core/concentration/faces.js';
import { PAIR_RULES } from '../../core/concentration/list-rules.js';
import { readPairs } from '../../core/concentration/own-pairs.js';
import { allMisses } from '../../core/concentration/play.js';
import { toEntries } from '../../core/concentration/to-entries.js';
import type { Play } from '../../core/concentration/state.js';
import { entryMessages } from '../../i18n/en/entry.js';
import { ownCardMessages } from '../../i18n/en/own-cards.js';
import type { Translate } from '../../i18n/format.js';
import { acceptList, parseText } from '../shared/own-list.js';
import { renderPractiseButton } from '../shared/practise-button.js';
import { addStyles } from '../shared/sheets.js';
import type { BoardContext, OwnCards } from './context.js';
import { renderPicture, renderText } from './own/face.js';
import { Fit } from './own/fit.js';
import { ownStyles } from './own/own.styles.js';
import { Pictures } from './own/pictures.js';
import { Scrolling } from './own/scrolling.js';
import { Sounds } from './own/sounds.js';

/** The most characters on a card that can be read, with another, while a miss is up. */
const QUICK_TEXT = 14;

/** Reads a page's own pairs, and draws their faces so that they can be read. */
export default class OwnPairs implements OwnCards {
  readonly #game: BoardContext;
  readonly #t: Translate<typeof ownCardMessages>;
  readonly #fit: Fit;
  readonly #scrolling: Scrolling;
  readonly #sounds: Sounds;
  #pictures: Pictures;

  constructor(game: BoardContext) {
    const { element, localizer } = game.host;
    this.#game = game;
    this.#t = localizer.for(ownCardMessages);
    this.#pictures = new Pictures(game.host);
    this.#sounds = new Sounds(game);
    element.addController({ hostUpdate: () => addStyles(element, ownStyles) });
    // In this order, the scrolling sees a shape only once it is drawn.
    this.#scrolling = new Scrolling(game);
    this.#fit = new Fit(game, (face) => (this.#isDrawn(face) ? undefined : this.name(face)));
  }

  get shape(): OwnCards['shape'] {
    const { shape } = this.#fit;
    if (!shape) return undefined;
    const { columns, cell, gap } = shape;
    return {
      columns,
      style: `--_cell-width:${cell.width}px;--_cell-height:${cell.height}px;--_cell-gap:${gap}px`,
    };
  }

  get hasUnseenCards(): boolean {
    return Boolean(this.#fit.shape?.scrolls) && !this.#scrolling.hasSeenEnd;
  }

  get isSlowToRead(): boolean {
    const isLong = (face: Face): boolean => !this.#isDrawn(face) && this.name(face).length > QUICK_TEXT;
    return Boolean(this.#fit.shape?.scrolls) || this.#pairs.flat().some(isLong);
  }

  get status(): string | undefined {
    const { phase, shown } = this.#game;
    if (phase === 'preview') return this.hasUnseenCards ? this.#t('scrollCards') : undefined;
    const face = shown?.board.up.length === 1 && shown.board.cards[shown.board.up[0] - 1];
    if (!face) return undefined;
    // The card has the whole text, and a picture is not to be put into words.
    if (typeof face !== 'string' || isSentence(face)) return this.#t('pickForCard');
    const hasTwin = this.#pairs.some((pair) => pair.every((other) => other === face));
    return hasTwin ? undefined : this.#t('pickPartner', { face });
  }

  /** The pairs that the settings give, as text or as an array. */
  async read(): Promise<Pair[]> {
    const { host } = this.#game;
    const given = host.settings.pairs;
    this.#pictures = new Pictures(host);
    const text = typeof given === 'string' ? await parseText(given, { rules: PAIR_RULES }) : undefined;
    const { entries, problems } = readPairs(
      text?.entries ?? (Array.isArray(given) ? given : []),
      host.settings.speak,
    );
    acceptList(host, { entries, problems: [...(text?.problems ?? []), ...problems] });
    return entries;
  }

  /** Loads the pictures of the round on the table. Those of the next then load while it is played. */
  async prepare({ layouts, round }: Play): Promise<void> {
    const pictures = this.#pictures;
    await pictures.load(layouts[round].cards);
    void pictures.load(layouts.at(round + 1)?.cards ?? []);
  }

  name(face: Face): string {
    if (typeof face === 'string') return face;
    if (isSound(face)) return this.#sounds.isHeard(face) ? this.#sounds.name(face) : face.alt;
    const pairs = this.#pairs;
    const partner = pairs.find((pair) => pair.includes(face))?.find((other) => other !== face) ?? face;
    const addresses = new Set(
      pairs.flat().flatMap((other) => (typeof other === 'string' ? [] : (other.image ?? []))),
    );
    // The number tells one picture from another, and nothing else.
    return (
      describePicture(face, partner, !this.#isDrawn(face)) ??
      `${this.#game.host.localizer.for(entryMessages)('picture')} ${[...addresses].indexOf(face.image) + 1}`
    );
  }

  draw(face: Face): unknown {
    if (this.#sounds.isHeard(face)) return this.#sounds.draw();
    return typeof face !== 'string' && face.image && this.#isDrawn(face)
      ? renderPicture(face.image, this.name(face))
      : renderText(this.name(face), this.#fit.fontOf(face));
  }

  renderButton(): unknown {
    const { host, shown, phase } = this.#game;
    if (!shown || (phase !== 'won' && phase !== 'quit')) return this.#sounds.renderSwitch();
    const missed = toEntries(allMisses(shown).map(({ pair }) => pair));
    return renderPractiseButton(host, missed, host.settings.wordLang ?? host.localizer.requested, 'link');
  }

  get #pairs(): readonly Pair[] {
    return this.#game.session?.state.board.pairs ?? [];
  }

  /** A picture that did not load shows its name. */
  #isDrawn(face: Face): boolean {
    return isSound(face)
      ? this.#sounds.isHeard(face)
      : typeof face !== 'string' && this.#pictures.has(face.image);
  }
}

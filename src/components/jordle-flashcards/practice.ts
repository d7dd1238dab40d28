// A lazy file of every other game: the flashcards in a dialog over it.
import type { Entry } from '../../core/lists/entry.js';
import { namesPicture } from '../../core/lists/pictures.js';
import { toEntry } from '../../core/lists/to-entry.js';
import { practiceMessages } from '../../i18n/en/practice.js';
import { transferMessages } from '../../i18n/en/transfer.js';
import type { GameHost } from '../shared/game-host.js';
import { isListFromCode } from '../shared/from-code.js';
import { addStyles } from '../shared/sheets.js';
import { practices } from './controller.js';
import './define.js';
import { practiceStyles } from './practice.styles.js';

/** These tell of the practice, not of the page's game. */
const OWN_EVENTS = ['flashcards-start', 'flashcards-answer', 'flashcards-end', 'jordle-result'];

/** The flashcards trust the words that they are given, so what a puzzle code may not load is taken out here. */
function withoutAddresses({ clue, image, audio, ...entry }: Entry): Entry {
  const keep = (address?: string): string | undefined =>
    /^data:/i.test(address ?? '') ? address : undefined;
  return {
    ...entry,
    clue: clue && namesPicture(clue) ? keep(clue) : clue,
    image: keep(image),
    audio: keep(audio),
  };
}

export default function openPractice(host: GameHost, missed: readonly Entry[], wordLang: string): void {
  const { element, settings, localizer } = host;
  // The game may have left the page while this file loaded.
  if (!element.isConnected || host.find('.practice')) return;
  const t = localizer.for({ ...practiceMessages, ...transferMessages });
  const create = <Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]>,
  ): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);
  const { heading, storage, storageKey, store } = settings;
  const cards = create('jordle-flashcards', {
    ...{ heading, storage, storageKey, store, wordLang, messages: element.messages, skipWelcome: true },
    lang: localizer.requested,
    words: (isListFromCode(host) ? missed.map(withoutAddresses) : missed).map(toEntry),
    accents: Reflect.get(settings, 'accents') === 'required' ? 'required' : 'ignore',
  });
  practices.add(cards);
  const dialog = create('dialog', { className: 'practice', ariaLabel: t('practiseMissed') });
  const close = create('button', {
    className: 'icon',
    slot: 'tools',
    title: t('close'),
    ariaLabel: t('close'),
    textContent: '✕',
  });
  close.addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => dialog.remove());
  // Escape closes this dialog, and should not also close something of the page's.
  dialog.addEventListener('keydown', (event) => event.key === 'Escape' && event.stopPropagation());
  for (const name of OWN_EVENTS) dialog.addEventListener(name, (event) => event.stopPropagation());
  cards.append(close);
  dialog.append(cards);
  addStyles(element, practiceStyles);
  host.find('.root')?.append(dialog);
  dialog.showModal();
  cards.focus();
}

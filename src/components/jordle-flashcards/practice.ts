// A lazy file of every other game: the flashcards in a dialog over it.
import { css } from 'lit';
import type { Entry } from '../../core/lists/entry.js';
import { namesPicture } from '../../core/lists/pictures.js';
import { toEntry } from '../../core/lists/to-entry.js';
import { practiceMessages } from '../../i18n/en/practice.js';
import { transferMessages } from '../../i18n/en/transfer.js';
import type { GameHost } from '../shared/game-host.js';
import { isListFromCode } from '../shared/from-code.js';
import { addStyles } from '../shared/sheets.js';
import './define.js';

const practiceStyles = css`
  .practice {
    --jordle-height: min(36em, 100svh - 0.75em);
    --jordle-width: 100%;
    width: min(34em, 100% - 0.75em);
    max-width: none;
    max-height: none;
    margin: auto;
    padding: 0;
    overflow: auto;
    border: 0;
    border-radius: min(var(--_radius) * 1.5, 1.5em);
    background: Canvas;
    color: var(--_text);
    box-shadow: 0 1em 3em #0005;
  }
  .practice::backdrop {
    background: #0b0f1a99;
  }
  .practice .icon {
    font-size: 1em;
  }
  @media (height < 30em) {
    .practice {
      width: min(53em, 100% - 0.75em);
    }
  }
  /* At the top, out of the way of a phone's keyboard. */
  @media (width < 36em) {
    .practice {
      margin-top: 0.375em;
    }
  }
`;

/** These tell of the practice, not of the page's game. */
const OWN_EVENTS = ['start', 'answer', 'end'].map((name) => `flashcards-${name}`);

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
  if (host.find('.practice')) return;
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

import { GridHarness, plainText } from './grid-game.js';
import { until } from './page.js';

export const PETS = 'word-lang="fr" words="le chien - dog\nle chat - cat\nl’écureuil (m) - squirrel"';
export const ANSWERS = { dog: 'le chien', cat: 'le chat', squirrel: 'l’écureuil' };

/** Reads what a `<jordle-flashcards>` shows. */
export class CardsHarness extends GridHarness {
  text(part) {
    return plainText(this.part(part));
  }

  /** A side of the card, with its marked letters in brackets. */
  marked(part) {
    return [...this.part(part).childNodes]
      .map((node) =>
        node.localName === 'mark'
          ? `[${node.textContent}]`
          : node.nodeType === Node.TEXT_NODE
            ? node.data
            : '',
      )
      .join('');
  }

  /** Plays to the summary through the methods, and gets these clues wrong the first time. */
  async finish(...missed) {
    const { element } = this;
    while (element.state.phase === 'playing') {
      const { prompt, exercise } = element.state;
      const place = exercise === 'see' ? -1 : missed.indexOf(prompt);
      if (place >= 0) element.answer(missed.splice(place, 1)[0]);
      element.answer(ANSWERS[prompt]);
      element.next();
    }
    await until(() => this.part('result'), 'The summary did not show');
    return this;
  }
}

export const mountCards = (attributes = PETS, properties = {}) =>
  CardsHarness.mount('jordle-flashcards', attributes, properties);

export async function startCards(attributes = PETS, properties = {}) {
  const game = await mountCards(`skip-welcome ${attributes}`, properties);
  game.element.focus();
  return game;
}

import { addDays } from '../../../src/core/calendar.js';
import { createDeck } from '../../../src/core/flashcards/deck.js';
import { countWords } from '../../../src/core/flashcards/lesson.js';
import { CARD_RULES } from '../../../src/core/flashcards/list-rules.js';
import { answerOf } from '../../../src/core/flashcards/plan.js';
import { flashcardSavedForm } from '../../../src/core/flashcards/saved-form.js';
import { standingFrom } from '../../../src/core/flashcards/schedule.js';
import { startLesson, step } from '../../../src/core/flashcards/step.js';
import { readList } from '../../../src/core/lists/read-list.js';
import {
  addNews,
  createRecord,
  findNews,
  formatRecord,
  parseRecord,
} from '../../../src/core/saves/record.js';

export const FIRST_DAY = '2027-03-01';

export const deckOf = (list, options = {}) =>
  createDeck(typeof list === 'string' ? readList(list, { rules: CARD_RULES }).entries : list, {
    wordLang: 'fr',
    clueLang: 'en',
    ...options,
  });

export const numbered = (count) =>
  Array.from({ length: count }, (_, at) => ({ word: `mot ${at}`, clue: `word ${at}` }));

/** Takes lessons on a calendar of its own. What is saved goes through text, as it does in a store. */
export class Pupil {
  record = createRecord();
  day = 0;
  seconds = 0;
  events = [];
  #lessons = 0;

  constructor(list, settings = {}) {
    this.deck = deckOf(list, settings);
    this.settings = settings;
    this.open();
  }

  get today() {
    return addDays(FIRST_DAY, this.day);
  }

  get rules() {
    const { deck, today, record } = this;
    const now = Date.parse(`${today}T12:00`) + 1000 * this.seconds;
    const standingOf = (card) => standingFrom(record.results[deck.keyOf(card)] ?? {});
    return {
      mode: 'learn',
      ask: 'word',
      shuffle: false,
      ...this.settings,
      deck,
      name: deck.name,
      now,
      today,
      standingOf,
    };
  }

  get #context() {
    return { record: this.record, now: this.rules.now, claim: (name) => name };
  }

  /** As a page does when it loads. */
  open() {
    const { format } = flashcardSavedForm;
    this.record = parseRecord(formatRecord(this.record), format);
    const id = `${this.#lessons++}`;
    this.lesson = startLesson(this.rules, { seed: id, line: id, from: 0 });
    for (const action of flashcardSavedForm.restore(this.lesson, this.rules, this.#context)) this.act(action);
    return this;
  }

  act(action) {
    const { state, events } = step(this.lesson, action, this.rules);
    [this.lesson, this.events] = [state, events];
    if (events.some(({ type }) => type === 'change'))
      addNews(
        this.record,
        findNews(
          this.record,
          flashcardSavedForm.save(state, this.rules, this.#context),
          flashcardSavedForm.format,
        ),
      );
    return this;
  }

  answer(text) {
    return this.act({ type: 'answer', text });
  }

  next() {
    return this.act({ type: 'next' });
  }

  get task() {
    const [task] = this.lesson.queue;
    const card = task && this.deck.card(this.lesson.items[task.item].card);
    return task && { ...task, word: card.entry.word, answer: answerOf(card, task.side) };
  }

  get counts() {
    return countWords(this.rules).counts;
  }

  /** Plays to the end, and gives each task as `exercise word`. `knows` is asked at each question. */
  finish(knows = () => true) {
    const path = [];
    for (let task = this.task; task; task = this.task) {
      path.push(`${task.exercise} ${task.word}`);
      if (task.exercise === 'flip') this.next().act({ type: 'grade', knew: knows(task) });
      else if (task.exercise === 'see') this.next();
      else
        this.answer(knows(task) ? task.answer : '')
          .answer(task.answer)
          .next();
    }
    return path;
  }
}

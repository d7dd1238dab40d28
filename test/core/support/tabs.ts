// Tabs of the word game on one store, with time and chance in the test's hands.
import { jordleSavedForm as form } from '../../../src/core/jordle/saved-form.js';
import { startPlay, step } from '../../../src/core/jordle/step.js';
import { SeriesStore } from '../../../src/core/saves/series-store.js';
import { Session } from '../../../src/core/session.js';

export const KEY = 'jordle:test';

/** Lets every promise that can go on do so. */
const flush = () => new Promise((resolve) => setImmediate(resolve));

/** A store whose calls take effect, and answer, only when the test says so: late, out of order, or not at all. */
export class SlowStore {
  data = new Map();
  waiting = [];

  get = (key) => this.#call(() => this.data.get(key));
  set = (key, value) => this.#call(() => void this.data.set(key, value));

  #call(work) {
    return new Promise((resolve, reject) =>
      this.waiting.push((fails) => {
        if (fails) return reject(new Error('Offline'));
        const answer = work();
        // The answer has its own way back, on which it may be lost.
        this.waiting.push((isLost) => (isLost ? reject(new Error('Offline')) : resolve(answer)));
      }),
    );
  }

  async advance(index = 0, fails = false) {
    this.waiting.splice(index, 1)[0]?.(fails);
    await flush();
  }

  async finish() {
    await flush();
    for (let calls = 0; this.waiting.length; calls++) {
      if (calls > 1000) throw new Error('The tabs never stop writing');
      await this.advance();
    }
  }
}

let opened = 0;

/** A page with one game. Its saving code arrives when `startSaving` is called. */
export function openTab(rules, store, clock) {
  const session = new Session(step, startPlay(rules, `tab${++opened}-`, clock.today), () => rules);
  const context = () => ({ record: series.record, now: clock.now, claim: (name) => `${name}:1` });
  const restore = () =>
    form.restore(session.state, rules, context()).forEach((action) => session.dispatch(action));
  const series = new SeriesStore(KEY, form.format, { onRead: restore, onFault: () => null });
  const tab = {
    session,
    series,
    isSaving: false,
    startSaving() {
      tab.isSaving = true;
      series.store = store;
      void series.sync(true);
      session.subscribe(({ state, events }) => {
        const part =
          events.some(({ type }) => form.savedAfter.includes(type)) && form.save(state, rules, context());
        if (!part) return;
        series.add(part);
        void series.sync();
        if (state === session.state) restore();
      });
    },
    /** As when the tab is hidden or shown. */
    refresh: () => (tab.isSaving ? void series.sync(true) : tab.startSaving()),
  };
  return tab;
}

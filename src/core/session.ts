/** What an action led to. */
export interface Outcome<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** A game's rules. For an action that means nothing, it gives back the same state. */
export type Step<State, Action, Rules, Event> = (
  state: State,
  action: Action,
  rules: Rules,
) => Outcome<State, Event>;

/** Holds a game's state, and is the only code that replaces it. Everything else reads, or calls `dispatch`. */
export class Session<State, Action, Rules, Event> {
  #state: State;
  readonly #step: Step<State, Action, Rules, Event>;
  readonly #getRules: () => Rules;
  readonly #onEvent?: (event: Event, state: State) => void;
  #subscriber?: (outcome: Outcome<State, Event>) => void;
  readonly #missed: Outcome<State, Event>[] = [];

  /**
   * @param getRules Called for each action, since a setting may change in mid-game.
   * @param onEvent Hears each event after the subscriber has, so a move is saved before a page can react to it.
   */
  constructor(
    step: Step<State, Action, Rules, Event>,
    state: State,
    getRules: () => Rules,
    onEvent?: (event: Event, state: State) => void,
  ) {
    this.#step = step;
    this.#state = state;
    this.#getRules = getRules;
    this.#onEvent = onEvent;
  }

  get state(): State {
    return this.#state;
  }

  get rules(): Rules {
    return this.#getRules();
  }

  dispatch(action: Action): readonly Event[] {
    const outcome = this.#step(this.#state, action, this.rules);
    const { state, events } = outcome;
    this.#state = state;
    if (!events.length) return events;
    if (this.#subscriber) this.#subscriber(outcome);
    else this.#missed.push(outcome);
    for (const event of events) this.#onEvent?.(event, state);
    return events;
  }

  /** Tells the saving code of every outcome that has events. That code loads late, so it first hears what it missed. */
  subscribe(subscriber: (outcome: Outcome<State, Event>) => void): void {
    this.#subscriber = subscriber;
    this.#missed.splice(0).forEach(subscriber);
  }
}

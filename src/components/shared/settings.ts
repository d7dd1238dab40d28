import type { ReactiveElement } from 'lit';
import { type Schema, type Setting, toAttribute } from '../../core/settings.js';

type Given = Record<string, unknown>;

const givenByElement = new WeakMap<object, Given>();

function givenTo(element: object): Given {
  if (!givenByElement.has(element)) givenByElement.set(element, {});
  return givenByElement.get(element) as Given;
}

const read = <T>(setting: Setting<T>, given: unknown): T | undefined =>
  given === null || given === undefined ? undefined : setting.read(given);

/** Gives a class an attribute and a property for each setting. The property reads back the value in force. */
export function defineSettings<S>(element: typeof ReactiveElement, schema: Schema<S>): void {
  for (const [name, setting] of Object.entries<Setting<unknown>>(schema)) {
    Object.defineProperty(element.prototype, name, {
      configurable: true,
      get(this: ReactiveElement): unknown {
        return read(setting, givenTo(this)[name]) ?? setting.initial;
      },
      set(this: ReactiveElement, value: unknown): void {
        givenByElement.set(this, { ...givenTo(this), [name]: value });
        this.requestUpdate();
      },
    });
    element.createProperty(name, { attribute: toAttribute(name), noAccessor: true });
  }
}

/** Resolves an element's settings: its own, then a preset's, then the defaults. */
export class Settings<S> {
  readonly #host: object;
  readonly #schema: Schema<S>;
  readonly #onInvalid: (attribute: string, message: string) => void;
  #preset: { from: Given; values: Given } | undefined;
  #last?: { given: Given; values: S };
  #reported: Given = {};

  constructor(host: object, schema: Schema<S>, onInvalid: (attribute: string, message: string) => void) {
    this.#host = host;
    this.#schema = schema;
    this.#onInvalid = onInvalid;
  }

  /** The settings that `src` and `puzzle` brought, for as long as those two stay the same. */
  get preset(): Given | undefined {
    const { src, puzzle } = givenTo(this.#host);
    const preset = this.#preset;
    return preset?.from.src === src && preset?.from.puzzle === puzzle ? preset?.values : undefined;
  }

  set preset(values: Given) {
    this.#preset = { from: givenTo(this.#host), values };
    this.#last = undefined;
  }

  get values(): S {
    const given = givenTo(this.#host);
    if (this.#last?.given !== given) {
      const values: Given = {};
      for (const [name, setting] of Object.entries<Setting<unknown>>(this.#schema)) {
        values[name] = read(setting, given[name]) ?? this.preset?.[name] ?? setting.initial;
      }
      this.#last = { given, values: values as S };
    }
    return this.#last.values;
  }

  /** Reports each bad value once. An empty attribute counts as unset. */
  report(): void {
    const given = givenTo(this.#host);
    const before = this.#reported;
    if (given === before) return;
    this.#reported = given;
    for (const [name, value] of Object.entries(given)) {
      const setting = this.#schema[name as keyof S];
      if ((value ?? '') === '' || Object.is(value, before[name]) || setting.read(value) !== undefined)
        continue;
      const attribute = toAttribute(name);
      const shown = typeof value === 'object' ? '[object]' : `${value as string}`;
      this.#onInvalid(attribute, `${attribute}="${shown}" is ignored. Expected: ${setting.expects}.`);
    }
  }
}

import type { ReactiveElement } from 'lit';
import { type Given, type Schema, type Setting, toAttribute } from '../../core/settings.js';

const givenByElement = new WeakMap<object, Given>();

const NOTHING_GIVEN: Given = {};

const givenTo = (element: object): Given => givenByElement.get(element) ?? NOTHING_GIVEN;

/** A setting's value: the element's own, or else the preset's, or else the default. */
function resolve(usual: Setting<unknown>, name: string, given: Given, preset?: Given): unknown {
  const { read, initial } = usual.beside?.(given, preset) ?? usual;
  const own = given[name];
  return (own === null || own === undefined ? own : read(own)) ?? preset?.[name] ?? initial;
}

/** Gives a class an attribute and a property for each setting. The property reads back the value in force. */
export function defineSettings<S>(element: typeof ReactiveElement, schema: Schema<S>): void {
  for (const [name, setting] of Object.entries<Setting<unknown>>(schema)) {
    Object.defineProperty(element.prototype, name, {
      configurable: true,
      get(this: ReactiveElement): unknown {
        return resolve(setting, name, givenTo(this));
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
  #preset: { from: Given; values: Given } | undefined;
  #last?: { given: Given; values: S };
  #reported: Given = {};

  constructor(host: object, schema: Schema<S>) {
    this.#host = host;
    this.#schema = schema;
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
      const values: Record<string, unknown> = {};
      for (const [name, setting] of Object.entries<Setting<unknown>>(this.#schema)) {
        values[name] = resolve(setting, name, given, this.preset);
      }
      this.#last = { given, values: values as S };
    }
    return this.#last.values;
  }

  /** Reports each bad value once. An empty attribute counts as unset. */
  report(onInvalid: (attribute: string, message: string) => void): void {
    const given = givenTo(this.#host);
    const before = this.#reported;
    if (given === before) return;
    this.#reported = given;
    for (const [name, value] of Object.entries(given)) {
      const usual = this.#schema[name as keyof S];
      const { read, expects } = usual.beside?.(given, this.preset) ?? usual;
      if ((value ?? '') === '' || Object.is(value, before[name]) || read(value) !== undefined) continue;
      const attribute = toAttribute(name);
      const shown = typeof value === 'object' ? '[object]' : `${value as string}`;
      onInvalid(attribute, `${attribute}="${shown}" is ignored. Expected: ${expects}.`);
    }
  }
}

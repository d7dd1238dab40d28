import type { Version } from './versions.js';

/** Calls to an LMS's object, none of which throws. */
export class Lms {
  readonly version: Version;
  readonly #api: object;
  /** What the LMS has taken, so that it is not sent again. */
  readonly #sent = new Map<string, string>();

  constructor(api: object, version: Version) {
    this.#api = api;
    this.version = version;
  }

  /** `undefined` if the LMS failed, and empty if it has no value. */
  get(field: string): string | undefined {
    const value = this.#call('get', field);
    if (value !== '') return value;
    const error = this.#call('error') ?? '';
    return Number(error) === 0 || this.version.noValue.includes(error) ? '' : undefined;
  }

  getNumber(field: string): number | undefined {
    const value = parseFloat(this.get(field) ?? '');
    return Number.isFinite(value) ? value : undefined;
  }

  set(field: string, value: string): boolean {
    if (this.#sent.get(field) === value) return true;
    const isTaken = this.#call('set', field, value) === 'true';
    if (isTaken) this.#sent.set(field, value);
    return isTaken;
  }

  run(step: 'start' | 'commit' | 'finish'): boolean {
    return this.#call(step, '') === 'true';
  }

  #call(name: keyof Version['methods'], ...values: string[]): string | undefined {
    try {
      const method: unknown = Reflect.get(this.#api, this.version.methods[name]);
      if (typeof method !== 'function') return undefined;
      // The standard asks for text, but some answer with booleans, numbers or null.
      return String(Reflect.apply(method, this.#api, values) ?? '');
    } catch {
      return undefined;
    }
  }
}

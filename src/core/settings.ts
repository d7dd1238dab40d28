/** Values by the names of their settings, not yet checked. */
export type Given = Readonly<Record<string, unknown>>;

/** One setting: its default, how to read a given value, and what to ask for when that fails. */
export interface Setting<T> {
  readonly initial: T;
  /** Gives `undefined` for a value that is not valid. */
  readonly read: (given: unknown) => T | undefined;
  readonly expects?: string;
  /** For a setting whose range or default depends on others: the one that holds beside an element's and a preset's values. */
  readonly beside?: (given: Given, preset?: Given) => Setting<T>;
}

export type Schema<S> = { readonly [Name in keyof S]: Setting<S[Name]> };

const tidy = (given: unknown): string =>
  typeof given === 'string' || typeof given === 'number' ? `${given}`.trim() : '';

export const choice = <const T extends string>(...choices: T[]): Setting<T> => ({
  initial: choices[0],
  read: (given) => choices.find((option) => option === tidy(given).toLowerCase()),
  expects: choices.join(', '),
});

export const numberIn = <T extends number | undefined>(
  min: number,
  max: number,
  initial: T,
  whole = true,
): Setting<T | number> => ({
  initial,
  read: (given) => {
    const value = Number(tidy(given) || NaN);
    return value >= min && value <= max && !(whole && value % 1) ? value : undefined;
  },
  expects: `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`,
});

export const text = (
  expects = 'text',
  isValid: (value: string) => unknown = Boolean,
): Setting<string | undefined> => ({
  initial: undefined,
  read: (given) => {
    try {
      return isValid(tidy(given)) ? tidy(given) : undefined;
    } catch {
      // Intl and URL say no by throwing.
      return undefined;
    }
  },
  expects,
});

export const languageTag = text('a language tag, such as es', (tag) => Intl.getCanonicalLocales(tag));

/** On when the attribute is there. Templates that write `="false"` mean off. */
export const flag: Setting<boolean> = {
  initial: false,
  read: (given) => given === '' || (Boolean(given) && given !== 'false'),
};

/** Taken as given: whatever uses it says what is wrong with it. */
export const content = <T>(): Setting<T | undefined> => ({ initial: undefined, read: (given) => given as T });

/** A host's own place for saved data. Either method may return a promise. */
export interface Store {
  get(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  set(key: string, value: string): unknown;
}

export interface CommonSettings {
  readonly storage: 'local' | 'session' | 'none';
  readonly storageKey: string | undefined;
  readonly store: Store | undefined;
  readonly src: string | undefined;
  readonly puzzle: string | undefined;
  readonly seed: string | undefined;
  readonly heading: string | undefined;
  readonly skipWelcome: boolean;
  readonly theme: 'auto' | 'light' | 'dark';
  readonly fill: boolean;
  readonly handIn: boolean;
  readonly welcomeImage: string | undefined;
  readonly logo: string | undefined;
}

export const commonSchema: Schema<CommonSettings> = {
  storage: choice('local', 'session', 'none'),
  storageKey: text(),
  store: content(),
  src: content(),
  puzzle: content(),
  seed: text(),
  heading: text(),
  skipWelcome: flag,
  theme: choice('auto', 'light', 'dark'),
  fill: flag,
  handIn: flag,
  welcomeImage: text(),
  logo: text(),
};

export const toAttribute = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

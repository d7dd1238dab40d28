import type { ReactiveController, ReactiveElement } from 'lit';
import { formatMessage, type Translate } from '../../i18n/format.js';
import type { Messages } from '../../i18n/messages.js';
import { importFresh } from '../../platform/lazy.js';
import { notifyElements, registry } from '../../platform/registry.js';

type Host = ReactiveElement & { messages?: Partial<Messages> };

/** The `lang` in force at an element, across shadow roots. */
function nearestLang(element: Element | undefined): string {
  if (!element) return '';
  const owner = element.closest('[lang]:not([lang=""])');
  return owner?.getAttribute('lang') ?? nearestLang((element.getRootNode() as Partial<ShadowRoot>).host);
}

function toTag(lang: string): string {
  try {
    return Intl.getCanonicalLocales(lang.trim().replace('_', '-'))[0].toLowerCase();
  } catch {
    return 'en';
  }
}

/** Chooses one element's interface language, and finds its messages. */
export class Localizer implements ReactiveController {
  /** The language asked for, as a valid lower-case tag. */
  requested = 'en';
  readonly #host: Host;
  readonly #load: (load: () => Promise<unknown>) => Promise<unknown>;
  readonly #refresh = (): void => {
    const before = this.language;
    this.requested = toTag(nearestLang(this.#host) || 'en');
    const { language } = this;
    if (language !== before && language !== 'en') {
      // Without its translation an element stays in English.
      this.#load(() =>
        importFresh(() => import('../../platform/load-translation.js')).then(({ default: load }) =>
          load(language),
        ),
      ).then(notifyElements, () => null);
    }
    this.#host.requestUpdate();
  };
  readonly #observer = new MutationObserver(this.#refresh);

  /** @param load Runs the loading of a translation, for hosts that can offer to try again. */
  constructor(host: Host, load = (run: () => Promise<unknown>): Promise<unknown> => run()) {
    this.#host = host;
    this.#load = load;
    host.addController(this);
  }

  hostConnected(): void {
    registry.listeners.add(this.#refresh);
    // The grid draws from its `dir`, which Lit does not observe.
    const options = { attributeFilter: ['lang', 'dir'] };
    this.#observer.observe(this.#host, options);
    this.#observer.observe(this.#host.ownerDocument, { ...options, subtree: true });
    this.#refresh();
  }

  hostDisconnected(): void {
    registry.listeners.delete(this.#refresh);
    this.#observer.disconnect();
  }

  /** The requested language without its region. */
  get language(): string {
    return this.requested.split('-')[0];
  }

  /** The language shown: English where there are no messages for the one asked for. */
  get lang(): string {
    const { requested, language } = this;
    return registry.messages.has(requested) || registry.messages.has(language) ? requested : 'en';
  }

  get dir(): 'ltr' | 'rtl' {
    return /^(ar|he|fa|ur|yi|ps|ckb|dv)\b/.test(this.lang) ? 'rtl' : 'ltr';
  }

  /** A translator for the keys of one English table, which is also its last resort. */
  for<Table extends Partial<Messages>>(english: Table): Translate<Table> {
    return (name, values) => {
      const key = name as keyof Messages;
      const message =
        this.#host.messages?.[key] ??
        registry.messages.get(this.requested)?.[key] ??
        registry.messages.get(this.language)?.[key] ??
        english[key] ??
        key;
      return formatMessage(message, this.lang, values);
    };
  }
}

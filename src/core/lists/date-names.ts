import { LIST_LANGUAGES, toKey } from './text.js';

export interface DateNames {
  /** From 1 to 12. */
  readonly months: ReadonlyMap<string, number>;
  readonly weekdays: ReadonlySet<string>;
}

let names: DateNames | undefined;

/** Months and weekdays, whole and cut short, as keys. */
export function dateNames(): DateNames {
  if (names) return names;
  const months = new Map<string, number>();
  const weekdays = new Set<string>();
  const spell = (lang: string, options: Intl.DateTimeFormatOptions, dates: number[]): string[][] => {
    const formatter = new Intl.DateTimeFormat(lang, { ...options, calendar: 'gregory', timeZone: 'UTC' });
    return dates.map((date) => {
      const [name] = toKey(formatter.format(date)).split('-');
      return [...name].map((_, cut) => name.slice(0, cut + 1));
    });
  };
  const firsts = Array.from({ length: 12 }, (_, month) => Date.UTC(2001, month));
  const week = Array.from({ length: 7 }, (_, day) => Date.UTC(2001, 0, day + 1));
  for (const lang of [...LIST_LANGUAGES, 'ar-SY', 'ar-MA', 'ar-DZ', 'de-AT']) {
    spell(lang, { month: 'long' }, firsts).forEach((forms, index) => {
      // A form that two months share, such as "jui", names neither.
      for (const form of forms.slice(2))
        months.set(form, (months.get(form) ?? index + 1) === index + 1 ? index + 1 : 0);
    });
    for (const forms of spell(lang, { weekday: 'long' }, week))
      for (const form of forms.slice(1)) weekdays.add(form);
  }
  return (names = { months: months.set('mrz', 3), weekdays });
}

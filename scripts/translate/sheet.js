// A sheet is the text in which translations are asked for and handed in. docs/languages.md shows one.
import { findFaults } from './faults.js';
import { pluralForms } from './plurals.js';

/** `[try|tries]`: the part of a text that differs between the plural forms. */
const CHOICE = /\[([^[\]]*\|[^[\]]*)\]/g;

function readMessage(written, lang) {
  const text = written.replaceAll('\\u00a0', '\u00a0');
  if (!text.match(CHOICE)) return text;
  const forms = Object.keys(pluralForms(lang));
  const textFor = (index) =>
    text.replace(CHOICE, (choice, inside) => {
      const options = inside.split('|');
      if (options.length !== forms.length) throw new Error(`${choice} needs [${forms.join('|')}].`);
      return options[index];
    });
  return Object.fromEntries(forms.map((form, index) => [form, textFor(index)]));
}

/**
 * The messages in a sheet, by language. A heading names a key or a language, and each line under it starts
 * with the other.
 */
export function readSheet(sheet, english) {
  const tables = {};
  let heading;
  for (const [index, line] of sheet.split('\n').entries()) {
    const [, name, text] = /^(\S*)\s*(.*)$/.exec(line.trim());
    if (!name || name.startsWith('#')) continue;
    if (/^\[.+\]$/.test(name)) {
      heading = name.slice(1, -1);
      continue;
    }
    try {
      if (!heading) throw new Error('A [key] or [language] must come first.');
      const [key, lang] = Object.hasOwn(english, heading) ? [heading, name] : [name, heading];
      if (!Object.hasOwn(english, key) || !/^[a-z]{2,3}$/.test(lang) || !hasPluralRules(lang))
        throw new Error(`${heading} and ${name} are not an English key and a language.`);
      if (lang !== 'en' && text) (tables[lang] ??= {})[key] = readMessage(text, lang);
    } catch (cause) {
      throw new Error(`Line ${index + 1}: ${cause.message}`, { cause });
    }
  }
  return tables;
}

const hasPluralRules = (lang) => Intl.PluralRules.supportedLocalesOf(lang).length > 0;

const writeMessage = (message) =>
  typeof message === 'string' ? message : `[${Object.values(message).join('|')}]`;

function describeLanguage({ lang, note }) {
  const examples = Object.values(pluralForms(lang)).map((counts) => counts.slice(0, 3).join(' '));
  return `# ${lang} [${examples.join('|')}] ${note}`.trim();
}

/** A sheet of the messages that are missing or faulty, or `''` if there are none. */
export function askFor(translations, english) {
  const faults = translations.flatMap(({ lang, messages }) =>
    findFaults(lang, messages, english).map((fault) => ({ ...fault, lang })),
  );
  if (!faults.length) return '';
  const blocks = [...new Set(faults.map(({ key }) => key))].map((key) => {
    const languages = {};
    for (const { fault, lang } of faults.filter((fault) => fault.key === key))
      (languages[fault] ??= []).push(lang);
    const notes = Object.entries(languages).map(
      ([fault, langs]) => `# ${fault}: ${langs.length === translations.length ? 'all' : langs.join(' ')}`,
    );
    return [`[${key}]`, ...(key in english ? [`en ${writeMessage(english[key])}`] : []), ...notes].join('\n');
  });
  const wanted = translations.filter(({ lang }) => faults.some((fault) => fault.lang === lang));
  const head = [
    '# Under each [key], add a line for each language: its tag, a space and the text.',
    '# Write what changes with {count} as [try|tries], with one part for each of these groups of counts:',
    ...wanted.map(describeLanguage),
  ];
  return [head.join('\n'), ...blocks].join('\n\n');
}

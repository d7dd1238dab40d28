// The maker's fields that all games on tiles have.
import type { Field, Form, Option } from './form.js';

/** @param help What the language decides in this game. It is said for an own list. */
export function wordLangField({ values, entries, menus }: Form, help: string): Field {
  const field = { name: 'wordLang', label: 'Language of the words' };
  const asButtons: Option = ['', `As the buttons: ${menus.languageName(values.lang || 'en')}`];
  return entries.length
    ? { ...field, options: [asButtons, ...menus.ownLanguages], help }
    : { ...field, options: menus.builtInLanguages, isStrict: true };
}

const wordLangOf = ({ values, entries }: Form): string =>
  values.wordLang || (entries.length > 0 && values.lang) || 'en';

/**
 * How the words are spelled, as far as their language leaves a choice.
 * @param piece What holds a letter in this game.
 * @param accents What it means there that accents are ignored, and that they are required.
 */
export function spellingFields(
  form: Form,
  piece: string,
  accents: readonly [string, string] = ['Need not be typed', 'Must be typed'],
): (Field | false)[] {
  const { values, entries, menus } = form;
  const isOwn = entries.length > 0;
  const lang = wordLangOf(form);
  const { digraphs } = menus.lettersOf(lang);
  const hasAccents = isOwn ? entries.some(({ word }) => /\p{M}/u.test(word.normalize('NFD'))) : lang !== 'en';
  const [joined, apart] = [`One ${piece}`, `A ${piece} for each character`];
  return [
    (hasAccents || values.accents === 'required') && {
      name: 'accents',
      label: 'Accents',
      options: [
        ['', accents[0]],
        ['required', accents[1]],
      ],
    },
    digraphs.length > 0 && {
      name: 'digraphs',
      label: `Letters such as ${digraphs[0].toUpperCase()}`,
      options: [['', isOwn ? apart : joined], isOwn ? ['on', joined] : ['off', apart]],
      isStrict: true,
    },
  ];
}

export function keyboardField(form: Form): Field {
  const layouts = form.menus.lettersOf(wordLangOf(form)).isLatin ? ['qwerty', 'azerty', 'qwertz'] : [];
  return {
    name: 'keyboard',
    label: 'Keys on screen',
    options: [
      ['', 'The language’s usual layout'],
      ...layouts.map((layout): Option => [layout, layout.toUpperCase()]),
      ['abc', 'In alphabetical order'],
      ['none', 'None: the device’s own'],
    ],
    isStrict: true,
  };
}

// The maker's fields that all games on tiles have.
import type { Field, Form, Option } from './form.js';

const wordLangOf = ({ values, entries }: Form): string =>
  values.wordLang || (entries.length > 0 && values.lang) || 'en';

/**
 * How the words are spelled, as far as their language leaves a choice.
 * @param accents What it means there that accents are ignored, and that they are required.
 */
export function spellingFields(
  form: Form,
  accents: readonly [string, string] = [form.t('accentsIgnored'), form.t('accentsRequired')],
): (Field | false)[] {
  const { values, entries, menus, t } = form;
  const isOwn = entries.length > 0;
  const lang = wordLangOf(form);
  const { digraphs } = menus.lettersOf(lang);
  const hasAccents = isOwn ? entries.some(({ word }) => /\p{M}/u.test(word.normalize('NFD'))) : lang !== 'en';
  const [joined, apart] = [t('digraphsJoined'), t('digraphsApart')];
  return [
    (hasAccents || values.accents === 'required') && {
      name: 'accents',
      label: t('accents'),
      options: [
        ['', accents[0]],
        ['required', accents[1]],
      ],
    },
    digraphs.length > 0 && {
      name: 'digraphs',
      label: t('digraphs', { letter: digraphs[0].toUpperCase() }),
      options: [['', isOwn ? apart : joined], isOwn ? ['on', joined] : ['off', apart]],
      isStrict: true,
    },
  ];
}

export function keyboardField(form: Form): Field {
  const { t } = form;
  const layouts = form.menus.lettersOf(wordLangOf(form)).isLatin ? ['qwerty', 'azerty', 'qwertz'] : [];
  return {
    name: 'keyboard',
    label: t('keyboard'),
    options: [
      ['', t('keyboardUsual')],
      ...layouts.map((layout): Option => [layout, layout.toUpperCase()]),
      ['abc', t('keyboardAbc')],
      ['none', t('keyboardNone')],
    ],
    isStrict: true,
  };
}

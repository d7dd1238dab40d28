import { LIST_LANGUAGES, tidy, toKey } from './text.js';
import type { ListColumn } from './types.js';

export type Role = 'word' | 'clue' | 'date';

export interface HeaderName {
  readonly role?: Role;
  /** Seldom anything but a header, unlike "front" or "answer". */
  readonly isSure?: boolean;
  /** For a column named after its language. */
  readonly lang?: string;
}

const SURE = {
  word: 'word palabra mot wort worter palavra كلمة كلمات vocabulary vocab vocabulario vocabulaire vokabel vokabeln wordlist',
  clue: 'clue hint definition meaning translation pista definicion significado traduccion indice traduction signification hinweis bedeutung ubersetzung dica definicao traducao تلميح تعريف معنى ترجمة',
  date: 'date fecha datum data تاريخ',
};
const LIKELY = {
  word: 'term front answer solution termino respuesta solucion anverso terme reponse recto begriff antwort losung losungswort vorderseite termo resposta solucao frente مصطلح إجابة جواب حل',
  clue: 'back question description prompt match pregunta descripcion reverso verso frage beschreibung erklarung tipp ruckseite pergunta descricao سؤال وصف دليل',
  date: 'day when publish published dia jour tag يوم',
};
const TAUGHT = [...LIST_LANGUAGES, ...'it nl pl ru uk el tr he la zh ja ko cy ga sv da no fi ca'.split(' ')];

const byRole = (table: Record<Role, string>, isSure: boolean): [string, HeaderName][] =>
  (Object.keys(table) as Role[]).flatMap((role) =>
    toKey(table[role])
      .split(' ')
      .map((name): [string, HeaderName] => [name, { role, isSure }]),
  );

let names: ReadonlyMap<string, HeaderName> | undefined;

function lookUp(key: string): HeaderName | undefined {
  names ??= new Map([
    ...LIST_LANGUAGES.flatMap((written) => {
      const languages = new Intl.DisplayNames(written, { type: 'language' });
      return TAUGHT.map((lang): [string, HeaderName] => [toKey(languages.of(lang) ?? lang), { lang }]);
    }),
    ...byRole(LIKELY, false),
    ...byRole(SURE, true),
  ]);
  return names.get(key) ?? names.get(key.replace(/^ال|s$/g, ''));
}

const QUALIFIERS =
  /\b(of the day|del dia|du jour|des tages|do dia|list|the|daily|target|secret|puzzle|publication|release|text)\b/g;

/** A note in brackets does not count, as in "Date (UK)". */
function toParts(cell: string): string[] {
  if (cell.length > 60) return [];
  const key = toKey(tidy(cell.replace(/([a-z])([A-Z])/g, '$1 $2')))
    .replace(/\(.*\)|[*_:.#-]/g, ' ')
    .replace(QUALIFIERS, '');
  return key.split(' ').filter(Boolean);
}

/** What a cell would mean as a header. */
export function readHeaderName(cell: string): HeaderName | undefined {
  const parts = toParts(cell).map(lookUp);
  if (parts.length > 2 || !parts.every(Boolean)) return undefined;
  // "French word" is named by its language, and "word clue" by its last part.
  return parts.find((part) => part?.lang) ?? parts.at(-1);
}

/** These are everyday words too, so they do not show that a row is a header. */
const FURTHER: readonly (readonly [ListColumn, string])[] = [
  ['remark', 'remark gender grammar remarque genre observacion genero anmerkung genus observacao'],
  ['also', 'also alternative accept accepted aussi variante tambien alternativa auch alternativen tambem'],
  ['image', 'image picture photo imagen foto bild imagem صورة'],
  ['audio', 'audio sound son sonido ton som صوت'],
  ['note', 'note nota notiz notizen ملاحظة'],
  ['link', 'link url lien enlace رابط'],
  ['ignore', 'direction number level category topic unit week tag type id length row column difficulty'],
];

/** What a column of a header holds, if it is none of word, clue and date. "Image URL" is named by its first part. */
export function readFurtherName(cell: string): ListColumn | undefined {
  const [name = '', ...rest] = toParts(cell);
  if (!/^(|url|link|file|answers?)$/.test(rest.join(' '))) return undefined;
  const key = name.replace(/^ال|s$/g, '');
  return FURTHER.find(([, names]) => names.split(' ').includes(key))?.[0];
}

import { LIST_LANGUAGES, tidy, toKey } from './text.js';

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

/** What a cell would mean as a header. A note in brackets does not count, as in "Date (UK)". */
export function readHeaderName(cell: string): HeaderName | undefined {
  if (cell.length > 60) return undefined;
  const key = toKey(tidy(cell.replace(/([a-z])([A-Z])/g, '$1 $2')))
    .replace(/\(.*\)|[*_:.#-]/g, ' ')
    .replace(QUALIFIERS, '');
  const parts = key.split(' ').filter(Boolean).map(lookUp);
  if (parts.length > 2 || !parts.every(Boolean)) return undefined;
  // "French word" is named by its language, and "word clue" by its last part.
  return parts.find((part) => part?.lang) ?? parts.at(-1);
}

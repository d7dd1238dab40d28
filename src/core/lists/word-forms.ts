// A word as a textbook prints it: `l'eau (f)`, `végétarien(ne)`, `actif/-ve`, `le/la prof`.
import { BRACKETS } from './brackets.js';
import { withEnding } from './endings.js';

export interface WordForms {
  readonly word: string;
  readonly remarks: readonly string[];
  readonly also: readonly string[];
}

const ARTICLES =
  'le|la|les|un|une|el|los|las|una|unos|unas|il|lo|uno|o|a|an|os|as|um|uma|der|die|das|ein|eine';
const POINTERS = `${ARTICLES}|mon|ma|ton|ta|son|sa|ce|cet|cette|mein|meine`;
const LEADERS = `${POINTERS}|elle|ils|elles|on|él|ella|ellos|ellas|er|sie|he|she|his|her`;
const LEADING_PAIR = new RegExp(`^(${LEADERS}) ?/ ?(${LEADERS}) `, 'iu');
const STARTS_WITH_LEADER = new RegExp(`^(${LEADERS}) `, 'iu');
/** Such a word agrees with its noun, so `un ami(e)` does not mean "un amie". */
const HAS_POINTER = new RegExp(`(^| )(${POINTERS}) `, 'iu');

/** A word, then letters in brackets and the rest of the word, or else letters after a slash or a comma. */
const ENDING = /(?<!\p{L})(\p{L}+)(?:( ?)\((-?\p{L}+)\)(\p{L}*)|(?: ?\/ ?|, ?(?=-))(-?\p{L}+))/gu;

const startAlike = (a: string, b: string, length = 3): boolean =>
  a.length > 2 && a.slice(0, length).toLowerCase() === b.slice(0, length).toLowerCase();

function readBracketEnding(word: string, space: string, ending: string, rest: string): string | undefined {
  // Apart from its word, it may be a German plural or a preposition: Hund (-e), vado (a).
  if (space && (rest || /^\p{Lu}/u.test(word) || !/^-|e$/.test(ending))) return undefined;
  // In colo(u)r nothing is left to work out.
  if (rest && rest !== 's') return ending.startsWith('-') ? undefined : word + ending + rest;
  return withEnding(word, ending.replace('-', ''))?.concat(rest);
}

/** The text in its first and its second form, for the endings that can be worked out. */
function applyEndings(text: string): string[] {
  const [pair = '', ...leaders] = LEADING_PAIR.exec(text) ?? [];
  const body = text.slice(pair.length);
  if (HAS_POINTER.test(body)) return pair ? [`${leaders[0]} ${body}`] : [text];
  const spell = (side: number): string =>
    (pair && `${leaders[side]} `) +
    body.replace(
      ENDING,
      (match, word: string, space: string, bracketed?: string, rest: string = '', after: string = '') => {
        const other = bracketed
          ? readBracketEnding(word, space, bracketed, rest)
          : (withEnding(word, after.replace('-', '')) ?? (pair && startAlike(word, after) && after));
        return other ? [word + rest, other][side] : match;
      },
    );
  const second = spell(1);
  if (second === text) return [text];
  // In `le/la roi/reine`, the second article does not go with the first noun.
  return second.includes('/') && second.includes(' ') ? [spell(0)] : [spell(0), second];
}

/** Whether what follows a slash can stand for all that comes before it, and not only for its end. */
function standsAlone(first: string, other: string, isSpaced: boolean): boolean {
  if (/^¨?-/.test(other)) return false;
  const [words, others] = [first.split(' '), other.split(' ')];
  if (words.length === 1 && others.length === 1)
    return other.length > 4 || first.length < other.length + 3 || startAlike(first, other);
  if (isSpaced) return true;
  const areLed = STARTS_WITH_LEADER.test(first) && STARTS_WITH_LEADER.test(other);
  const agree = words.length === others.length && words.every((word, at) => startAlike(word, others[at]));
  return areLed || agree || (others.length > 1 && words[0] === others[0]);
}

function splitForm(text: string): WordForms {
  const remarks = Array.from(text.matchAll(BRACKETS), ([, held]) => held.trim());
  const bare = text
    .replace(/ ?[([（][^()[\]（）]*[)\]）](?=[,.]|$)/g, '')
    .replace(BRACKETS, '')
    .replace(/ +/g, ' ')
    .replace(/, ?(?=¨?-)/g, '/')
    .replace(/^(\p{L}+), (\p{L}+)$/u, (both, a: string, b: string) =>
      a !== b && startAlike(a, b, 2) ? `${a}/${b}` : both,
    );
  const [word, ...others] = bare.split('/').map((part) => part.trim());
  const also: string[] = [];
  for (const other of others) (standsAlone(word, other, bare.includes(' / ')) ? also : remarks).push(other);
  return { word, remarks, also };
}

/** Parts a word from its remarks and its other forms. A form that cannot be worked out is a remark. */
export function readForms(written: string): WordForms {
  const whole = { word: written, remarks: [], also: [] };
  if (!/[([（/,]/.test(written)) return whole;
  const [first, ...others] = applyEndings(written).map(splitForm);
  const also = [...first.also, ...others.flatMap(({ word, also }) => [word, ...also])];
  return first.word ? { ...first, also } : whole;
}

/** Each matches `word+ending`. Its groups, joined, are the form that is meant. */
const RULES: readonly RegExp[] = [
  // The ending repeats the end of the word: italien/-ienne, fatigué/-ée.
  /^(.*)(..+|é)\+\2([nlt]?e|a)$/u,
  // It takes the place of the end of the word.
  /^(.+)(?:f\+(ve)|if\+(ive)|eu[xr]\+(euse)|teur\+(trice)|er\+(ère)|ier\+(ière)|et\+(ète)|eau\+(elle)|al\+(aux))$/u,
  /^(.+eu)[xr]\+(se)$|^(.+t)eur\+(rice)$|^(.+ou)x\+(se)$|^(..+)o\+(a)$|^(..+)os\+(as)$|^(.+an)c\+(che)$/u,
  // It is added.
  /^(.+[^efx])\+(es?)$|^(.+n)\+(ne)$|^(.+l)\+(le)$|^(.+t)\+(te)$|^(.+s)\+(se)$|^(.+g)\+(ue)$|^(.+anc)\+(he)$/u,
  /^(.+[^sx])\+(s)$|^(.+u)\+(x)$|^(.+o[rl])\+(a)$|^(.+(?:er|ent|ist|or))\+(in|innen)$/u,
];

/** The rules take more than linear time. */
const MAX_LENGTH = 40;

/** A word with another ending, such as `active` for `actif` and `ve`; `undefined` where that is not certain. */
export function withEnding(word: string, ending: string): string | undefined {
  if (word.length + ending.length > MAX_LENGTH) return undefined;
  const written = `${word}+${ending}`.toLowerCase();
  for (const rule of RULES) {
    const groups = rule.exec(written)?.slice(1);
    if (groups) return groups.join('');
  }
  return undefined;
}

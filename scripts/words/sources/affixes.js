// Expands a Hunspell dictionary into its short forms. Libraries expand all of it, and Hungarian has billions.
// This ignores the flags that forbid a form, so hunspell.js has Hunspell itself check the result.
import { readFileSync } from 'node:fs';

const SPLIT_FLAGS = {
  long: (flags) => flags.match(/../g) ?? [],
  num: (flags) => flags.split(','),
};

/** A file's lines as fields. Flags are bytes unless the file says otherwise, so text is decoded field by field. */
const readFields = (path) =>
  readFileSync(path, 'latin1')
    .split(/\r?\n/)
    .map((line) => line.split(/[ \t]+/));

function readAffixFile(path) {
  const lines = readFields(path);
  const setting = (name) => lines.find(([key]) => key.endsWith(name))?.[1];
  const decoder = new TextDecoder(setting('SET'));
  const decode = (bytes) => decoder.decode(Buffer.from(bytes, 'latin1'));
  const type = lines.find(([key]) => key === 'FLAG')?.[1];
  const split = SPLIT_FLAGS[type] ?? ((flags) => [...(type === 'UTF-8' ? decode(flags) : flags)]);
  // The first line holds the count, so an alias's number is its index.
  const aliases = lines.filter(([key]) => key === 'AF').map(([, flags]) => split(flags));
  const toFlags = (text) => (text ? (aliases.length > 0 ? (aliases[text] ?? []) : split(text)) : []);

  const rules = { PFX: new Map(), SFX: new Map() };
  for (const [kind, name, strip, affix, condition = '.'] of lines) {
    if (kind !== 'PFX' && kind !== 'SFX') continue;
    const [flag] = split(name);
    const group = rules[kind].get(flag);
    if (!group) {
      rules[kind].set(flag, []);
      continue;
    }
    const [add, flags] = affix.split('/');
    const pattern = decode(condition).replace(/[-()*+?{}|$\\]/g, '\\$&');
    group.push({
      strip: strip === '0' ? '' : decode(strip),
      add: add === '0' ? '' : decode(add),
      flags: toFlags(flags),
      fits: new RegExp(kind === 'PFX' ? `^${pattern}` : `${pattern}$`),
    });
  }
  return { rules, decode, toFlags };
}

/** The headwords of `<path>.dic`, and their forms of up to `longest` characters. Names are left out. */
export function expand(path, longest) {
  const { rules, decode, toFlags } = readAffixFile(`${path}.aff`);
  const headwords = [];
  const forms = new Set();

  const applicable = (kind, word, flags) =>
    flags.flatMap((flag) =>
      (rules[kind].get(flag) ?? []).filter(
        ({ strip, add, fits }) =>
          word.length - strip.length + add.length <= longest &&
          (kind === 'PFX' ? word.startsWith(strip) : word.endsWith(strip)) &&
          fits.test(word),
      ),
    );

  function visit(word, flags, prefixFlags, suffixesLeft) {
    if (word.length <= longest) forms.add(word);
    for (const { strip, add } of applicable('PFX', word, prefixFlags))
      forms.add(add + word.slice(strip.length));
    if (suffixesLeft === 0) return;
    for (const rule of applicable('SFX', word, flags)) {
      const form = word.slice(0, word.length - rule.strip.length) + rule.add;
      visit(form, rule.flags, [...prefixFlags, ...rule.flags], suffixesLeft - 1);
    }
  }

  for (const [entry] of readFields(`${path}.dic`).slice(1)) {
    const [bytes, flagText] = entry.split('/');
    const word = decode(bytes);
    // An ending seldom takes off more than four characters.
    if (word.length > longest + 4 || !/^\p{Ll}/u.test(word)) continue;
    const flags = toFlags(flagText);
    headwords.push(word);
    visit(word, flags, flags, 2);
  }
  return { headwords, forms: [...forms] };
}

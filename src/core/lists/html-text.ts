const NAMED: Readonly<Record<string, string>> = {
  ...{ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', shy: '', hellip: '…', middot: '·' },
  ...{ ndash: '–', mdash: '—', lsquo: '‘', rsquo: '’', ldquo: '“', rdquo: '”', laquo: '«', raquo: '»' },
  ...{ iexcl: '¡', iquest: '¿', szlig: 'ß', oelig: 'œ', OElig: 'Œ', aelig: 'æ', AElig: 'Æ', oslash: 'ø' },
  ...{ Oslash: 'Ø', deg: '°', times: '×', divide: '÷', euro: '€', pound: '£' },
};
/** As in `&eacute;`, whose first letter takes the accent. */
const ACCENTS: Readonly<Record<string, string>> = {
  ...{ grave: '\u0300', acute: '\u0301', circ: '\u0302', tilde: '\u0303' },
  ...{ uml: '\u0308', ring: '\u030a', caron: '\u030c', cedil: '\u0327' },
};

/** Entities as their characters. One that is not known stays as written. */
export const decodeEntities = (text: string): string =>
  text.replace(/&(#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,8});/gi, (entity, name: string) => {
    const code = name.startsWith('#') && Number(name.replace('#', '0'));
    if (code) return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
    if (Object.hasOwn(NAMED, name)) return NAMED[name];
    return Object.hasOwn(ACCENTS, name.slice(1)) ? name[0] + ACCENTS[name.slice(1)] : entity;
  });

const TAG = /(<\/?[a-z!][^<>]*>)/i;
const BREAK = /^<\/?(br|div|p|li|tr|td|h[\dr]|img)\b/i;
const UNSEEN = /^<(\/?)(style|script|rt|rp)\b/i;

/** The text that HTML shows, on one line. It is only ever used as text, so this need not make HTML safe. */
export function htmlToText(html: string): string {
  let isSeen = true;
  const parts = html.split(TAG).map((part, index) => {
    if (index % 2 === 0) return isSeen ? part : '';
    const unseen = UNSEEN.exec(part);
    if (unseen) isSeen = unseen[1] === '/';
    return BREAK.test(part) ? ' ' : '';
  });
  return decodeEntities(parts.join(''));
}

import type { Table, Tables } from './table.js';

const letters = 'abcdefghijklmnopqrstuvwxyz';
const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm';
const QWERTZ = 'qwertzuiop asdfghjkl yxcvbnm';

const plain: Table = { letters, keys: QWERTY };
const spanish: Table = { letters: 'abcdefghijklmnñopqrstuvwxyz', keys: 'qwertyuiop asdfghjklñ zxcvbnm' };
const swedish: Table = { letters: `${letters}åäö`, keys: 'qwertyuiopå asdfghjklöä zxcvbnm' };
const norwegian: Table = { letters: `${letters}æøå`, keys: 'qwertyuiopå asdfghjkløæ zxcvbnm' };
const croatian: Table = {
  letters: 'abcčćdđefghijklmnopqrsštuvwxyzž',
  keys: 'qwertzuiopšđ asdfghjklčć yxcvbnmž',
  digraphs: 'dž lj nj',
};

export const latin: Tables = {
  en: plain,
  af: plain,
  az: { letters: 'abcçdeəfgğhxıijkqlmnoöprsştuüvyz', keys: 'qüertyuiopöğ asdfghjklıə zxcvbnmçş' },
  br: { ...spanish, keys: 'azertyuiop qsdfghjklm wxcvbnñ' },
  bs: croatian,
  ca: plain,
  cs: { letters: 'aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž', keys: QWERTZ, digraphs: 'ch' },
  cy: { ...plain, digraphs: 'ch dd ff ng ll ph rh th' },
  da: { ...norwegian, keys: 'qwertyuiopå asdfghjklæø zxcvbnm' },
  de: { letters: `${letters}äöüß`, keys: 'qwertzuiopü asdfghjklöä yxcvbnmß' },
  eo: { letters: 'abcĉdefgĝhĥijĵklmnoprsŝtuŭvz', keys: 'ŝĝertŭuiop asdfghjklĵ zĉcvbnmĥ' },
  es: spanish,
  et: { letters: 'abcdefghijklmnopqrsšzžtuvwõäöüxy', keys: 'qwertyuiopüõ asdfghjklöä zxcvbnmšž' },
  eu: spanish,
  fi: swedish,
  fo: { letters: 'aábcdðefghiíjklmnoópqrstuúvwxyýzæø', keys: 'qwertyuiopð asdfghjklæø zxcvbnm' },
  fr: { letters, keys: 'azertyuiop qsdfghjklm wxcvbn' },
  fy: plain,
  ga: plain,
  gd: plain,
  gl: spanish,
  hr: croatian,
  hu: {
    letters: 'aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz',
    keys: QWERTZ,
    digraphs: 'cs dz dzs gy ly ny sz ty zs',
  },
  id: plain,
  is: { letters: 'aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö', keys: 'qwertyuiopð asdfghjklæö zxcvbnmþ' },
  it: plain,
  ku: { letters: 'abcçdeêfghiîjklmnopqrsştuûvwxyz', keys: 'qwertyuiopû asdfghjklêî zxcvbnmçş' },
  la: plain,
  lb: { letters: `${letters}äëé`, keys: 'qwertzuiopë asdfghjkléä yxcvbnm' },
  lt: { letters: 'aąbcčdeęėfghiįyjklmnopqrsštuųūvwxzž', keys: QWERTY },
  lv: { letters: 'aābcčdeēfgģhiījkķlļmnņopqrsštuūvwxyzž', keys: QWERTY },
  mt: { letters: 'abcċdefġghħijklmnopqrstuvwxyżz', keys: 'qwertyuiopġ asdfghjklħ żzxcċvbnm' },
  nb: norwegian,
  nl: { ...plain, digraphs: 'ij' },
  nn: norwegian,
  no: norwegian,
  pl: { letters: 'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż', keys: QWERTY },
  pt: plain,
  rm: { letters, keys: QWERTZ },
  ro: {
    letters: 'aăâbcdefghiîjklmnopqrsștțuvwxyz',
    keys: 'qwertyuiopăî asdfghjklșț zxcvbnmâ',
    same: 'şș ţț',
  },
  se: { letters: 'aábcčdđefghijklmnŋoprsštŧuvzž', keys: 'ášertŧuiopŋ asdfghjklđ zčcvbnmž' },
  sk: { letters: 'aáäbcčdďeéfghiíjklĺľmnňoóôpqrŕsštťuúvwxyýzž', keys: QWERTZ, digraphs: 'dz dž ch' },
  sl: { letters: 'abcčdefghijklmnopqrsštuvwxyzž', keys: 'qwertzuiopš asdfghjklčž yxcvbnm' },
  sq: { letters: 'abcçdeëfghijklmnopqrstuvwxyz', keys: 'qwertzuiopç asdfghjklë yxcvbnm' },
  'sr-latn': croatian,
  sv: swedish,
  tr: { letters: 'abcçdefgğhıijklmnoöprsştuüvyz', keys: 'ertyuıopğü asdfghjklşi zcvbnmöç' },
};

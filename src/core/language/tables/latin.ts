import { LAYOUTS } from '../layouts.js';
import type { Table, Tables } from './table.js';

const letters = 'abcdefghijklmnopqrstuvwxyz';
const { qwerty: QWERTY, qwertz: QWERTZ, azerty: AZERTY } = LAYOUTS;

const plain: Table = { letters, keys: QWERTY };
const spanish: Table = { letters: 'abcdefghijklmnñopqrstuvwxyz', keys: 'qwertyuiop asdfghjklñ zxcvbnm' };
const swedish: Table = { letters: `${letters}åäö`, keys: 'qwertyuiopå asdfghjklöä zxcvbnm' };
const norwegian: Table = { letters: `${letters}æøå`, keys: 'qwertyuiopå asdfghjkløæ zxcvbnm' };
const croatian: Table = {
  letters: 'abcčćdđefghijklmnopqrsštuvwxyzž',
  keys: 'qwertzuiopšđ asdfghjklčć yxcvbnmž',
  digraphs: 'dž lj nj',
  same: 'ðđ',
};

export const latin: Tables = {
  en: plain,
  af: { ...plain, marked: 'áéèêëîïóôöúû' },
  az: {
    letters: 'abcçdeəfgğhxıijkqlmnoöprsştuüvyz',
    keys: 'qüertyuiopöğ asdfghjklıə zxcvbnmçş',
    same: 'ǝə әə șş',
  },
  br: { ...spanish, keys: 'azertyuiop qsdfghjklm wxcvbnñ', marked: 'âêôùûü' },
  bs: croatian,
  ca: { ...plain, marked: 'àçéèíïóòúü' },
  cs: { letters: 'aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž', keys: QWERTZ, digraphs: 'ch' },
  cy: { ...plain, marked: 'âêîïôûŵŷ', digraphs: 'ch dd ff ng ll ph rh th' },
  da: { ...norwegian, keys: 'qwertyuiopå asdfghjklæø zxcvbnm' },
  de: { letters: `${letters}äöüß`, keys: 'qwertzuiopü asdfghjklöä yxcvbnmß' },
  eo: { letters: 'abcĉdefgĝhĥijĵklmnoprsŝtuŭvz', keys: 'ŝĝertŭuiop asdfghjklĵ zĉcvbnmĥ' },
  es: { ...spanish, marked: 'áéíóúü' },
  et: { letters: 'abcdefghijklmnopqrsšzžtuvwõäöüxy', keys: 'qwertyuiopüõ asdfghjklöä zxcvbnmšž' },
  eu: spanish,
  fi: swedish,
  fo: { letters: 'aábcdðefghiíjklmnoópqrstuúvwxyýzæø', keys: 'qwertyuiopð asdfghjklæø zxcvbnm', same: 'đð' },
  fr: { letters, keys: AZERTY, marked: 'àâçéèêëîïôùû', ligatures: 'æae' },
  fy: { ...plain, marked: 'âéêôúû' },
  ga: { ...plain, marked: 'áéíóú' },
  gd: { ...plain, marked: 'àèìòù' },
  gl: { ...spanish, marked: 'áéíóúü' },
  hr: croatian,
  hu: {
    letters: 'aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz',
    keys: QWERTZ,
    same: 'õő ôő ûű',
    digraphs: 'cs dz dzs gy ly ny sz ty zs',
  },
  id: plain,
  is: {
    letters: 'aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö',
    keys: 'qwertyuiopð asdfghjklæö zxcvbnmþ',
    same: 'đð',
  },
  it: { ...plain, marked: 'àéèìòù' },
  ku: { letters: 'abcçdeêfghiîjklmnopqrsştuûvwxyz', keys: 'qwertyuiopû asdfghjklêî zxcvbnmçş', same: 'șş' },
  la: { ...plain, marked: 'āēīōū', ligatures: 'æae' },
  lb: { letters: `${letters}äëé`, keys: 'qwertzuiopë asdfghjkléä yxcvbnm' },
  lt: { letters: 'aąbcčdeęėfghiįyjklmnopqrsštuųūvwxzž', keys: QWERTY },
  lv: { letters: 'aābcčdeēfgģhiījkķlļmnņopqrsštuūvwxyzž', keys: QWERTY },
  mt: { letters: 'abcċdefġghħijklmnopqrstuvwxyżz', keys: 'qwertyuiopġ asdfghjklħ żzxcċvbnm' },
  nb: norwegian,
  nl: { ...plain, marked: 'éèëïöü', digraphs: 'ij' },
  nn: norwegian,
  no: norwegian,
  pl: { letters: 'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż', keys: QWERTY },
  pt: { ...plain, marked: 'áàâãçéêíóôõú' },
  rm: { letters, keys: QWERTZ, marked: 'àéèìòöùü' },
  ro: {
    letters: 'aăâbcdefghiîjklmnopqrsștțuvwxyz',
    keys: 'qwertyuiopăî asdfghjklșț zxcvbnmâ',
    same: 'şș ţț ǎă',
  },
  se: { letters: 'aábcčdđefghijklmnŋoprsštŧuvzž', keys: 'ášertŧuiopŋ asdfghjklđ zčcvbnmž', same: 'ðđ' },
  sk: { letters: 'aáäbcčdďeéfghiíjklĺľmnňoóôpqrŕsštťuúvwxyýzž', keys: QWERTZ, digraphs: 'dz dž ch' },
  sl: { letters: 'abcčdefghijklmnopqrsštuvwxyzž', keys: 'qwertzuiopš asdfghjklčž yxcvbnm' },
  sq: { letters: 'abcçdeëfghijklmnopqrstuvwxyz', keys: 'qwertzuiopç asdfghjklë yxcvbnm' },
  'sr-latn': croatian,
  sv: swedish,
  tr: {
    letters: 'abcçdefgğhıijklmnoöprsştuüvyz',
    keys: 'ertyuıopğü asdfghjklşi zcvbnmöç',
    same: 'șş ǧğ',
    marked: 'âîû',
  },
  vi: {
    ...plain,
    keepsMarks: true,
    marked: 'đăâêôơưáàảãạéèẻẽẹíìỉĩịóòỏõọúùủũụýỳỷỹỵắằẳẵặấầẩẫậếềểễệốồổỗộớờởỡợứừửữự',
    same: 'ðđ',
  },
};

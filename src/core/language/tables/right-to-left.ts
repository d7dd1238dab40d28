import type { Table, Tables } from './table.js';

const hebrew: Table = {
  letters: 'אבגדהוזחטיכלמנסעפצקרשת',
  keys: 'קראטוןםפ שדגכעיחלךף זסבהנמצתץ',
  same: 'ךכ םמ ןנ ףפ ץצ',
  ligatures: 'װוו ױוי ײיי',
  rtl: true,
};

export const rightToLeft: Tables = {
  he: hebrew,
  yi: hebrew,
  ar: {
    letters: 'ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى',
    keys: 'ئؤآإأ ضصثقفغعهخحج شسيبلاتنمكط ذءرىةوزظد',
    same: 'ٱا کك یي ھه ہه',
    rtl: true,
  },
  fa: {
    letters: 'ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی',
    keys: 'ئؤأآ ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزرذدپوژ',
    same: 'كک يی ىی ۀه ةه',
    rtl: true,
  },
  ckb: {
    letters: 'ئابپتجچحخدرڕزژسشعغفڤقکگلڵمنهەوۆیێ',
    keys: 'قوەرتیئحۆپڕ اسدفگهژکلڵێ زخجڤبنمشچعغ',
    same: 'كک يی ىی ھه',
    rtl: true,
  },
  ur: {
    letters: 'ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنوہھءیے',
    keys: 'قوعرتےءیہپآ اسدفگھجکلئ زشچطبنںمؤ',
    same: 'كک يی ىی هہ ںن',
    rtl: true,
  },
};

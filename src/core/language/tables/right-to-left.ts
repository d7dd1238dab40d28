import type { Table, Tables } from './table.js';

const hebrew: Table = {
  letters: 'אבגדהוזחטיכלמנסעפצקרשת',
  keys: 'קראטופ שדגכעיחל זסבהנמצת',
  same: 'ךכ םמ ןנ ףפ ץצ',
  rtl: true,
};

export const rightToLeft: Tables = {
  he: hebrew,
  yi: hebrew,
  ar: {
    letters: 'ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى',
    keys: 'ضصثقفغعهخحج شسيبلاتنمكط ذءرىةوزظد',
    same: 'ٱا',
    rtl: true,
  },
  fa: {
    letters: 'ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی',
    keys: 'ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزرذدپوژ',
    same: 'كک يی ىی ۀه',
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
    keys: 'قوعرتےءیہپ اسدفگھجکل زشچطبنم',
    same: 'كک يی هہ ںن',
    rtl: true,
  },
};

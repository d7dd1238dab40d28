import { reads } from './support.js';

const spellings = [
  '2027/3/26',
  '26.03.2027',
  '3/26/27',
  '26-Mar-27',
  'March 26th, 2027',
  'Friday, March 26, 2027',
  'Friday, 26 March 2027',
  '26 de marzo de 2027',
  'vendredi 26 mars 2027',
  '26. März 2027',
  'sexta-feira, 26 de março de 2027',
  '٢٦ مارس ٢٠٢٧',
  '2027-03-26T00:00:00Z',
  '3/26/2027 9:30 PM',
  '46472',
  '20270326',
];

reads(spellings.map((date) => [`the date ${date}`, `date;word\n${date};vole`, ['vole|2027-03-26']]));

const unclear = 'word,date\nvole,03/04/2027';
const both = ['vole|Shy|2027-03-26', 'mink|2027-03-27'];

reads([
  ['dates without a header', 'vole,Shy,March 26, 2027\nmink,,March 27, 2027', both],
  ['typed dates', '2027-03-26 - vole - Shy\n2027-03-27 mink', both],
  ['typed dates at the end', 'vole - Shy - 26 March 2027\nmink - 27/03/2027', both],
  ['an ambiguous date', unclear, [], { 2: /Day and month cannot be told apart.*YYYY-MM-DD/ }],
  ['an option settles the order', unclear, ['vole|2027-03-04'], {}, { dateOrder: 'month-first' }],
  ['another date settles the order', `${unclear}\nmink,13/04/2027`, ['vole|2027-04-03', 'mink|2027-04-13']],
  [
    'orders in conflict',
    `${unclear}\nmink,13/04/2027\nhare,04/14/2027`,
    ['mink|2027-04-13'],
    { 2: /told apart/, 4: /month first/ },
  ],
  ['a year that may be first', 'word,date\nvole,27-03-26', [], { 2: /YYYY-MM-DD/ }],
  [
    'faults in a schedule',
    'word,date\nvole,2027-02-28\nmink,2027-02-29\nhare,2027-02-28\nstoat\nshrew,1 March',
    ['vole|2027-02-28'],
    { 3: /not in the calendar/, 4: /"vole", on line 2/, 5: /no date/, 6: /cannot be read/ },
  ],
  ['a date as mail writes it', 'date,word\nFri, 26 Mar 2027,vole', ['vole|2027-03-26']],
  ['no year and no header', '26 March,vole\n27 March,mink', [], { 1: /a year/, 2: /a year/ }],
  ['day numbers and no header', '46472,vole\n46473,mink', ['vole|2027-03-26', 'mink|2027-03-27']],
  ['numbered months', '1. January\n2. February', ['january', 'february']],
  [
    'a date among clues',
    'vole,Shy\narmistice,11 November 1918\nmink,Dark',
    ['vole|Shy', 'armistice|11 November 1918', 'mink|Dark'],
  ],
]);

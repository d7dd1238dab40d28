import { reads } from './support.js';

const unclear = { 1: /"mink and hare" is left out: it could be two words/ };
const noYear = /cannot be read as a date with a day, a month and a year/;

reads([
  ['"and" before the last of three', 'vole, mink and hare', ['vole'], unclear],
  ['"and" before the last of many', 'vole, stoat, mink and hare.', ['vole', 'stoat'], unclear],
  ['a comma and "and"', 'vole, mink, and hare', ['vole', 'mink', 'hare']],
  ['"and" as a word', 'the, but, and', ['the', 'but', 'and']],
  ['"and" in a quoted word', '"soup", "pie", "fish and chips"', ['soup', 'pie', 'fish and chips']],
  ['"and" in a word on its own line', 'soup\nfish and chips', ['soup', 'fish and chips']],
  ['"and" in a clue after a dash', 'vole - small and shy', ['vole|small and shy']],

  ['typed entries on one line', 'vole - Shy, mink - Dark', ['vole|Shy', 'mink|Dark']],
  ['such entries with commas', 'vole: Small, shy; mink: Dark;', ['vole|Small, shy', 'mink|Dark']],

  ['a lone Answer over small letters', 'Answer\nvole\nmink', ['vole', 'mink']],
  ['a lone Term over capitals', 'Term\nVOLE\nMINK', ['vole', 'mink']],
  ['a lone name that may be a word', 'Term\nVole\nMink', ['vole', 'mink'], { 1: /looks like a header/ }],
  ['such a name further down', 'vole\nterm\nmink', ['vole', 'term', 'mink']],
  ['such a name among others', 'front\nback\nside', ['front', 'back', 'side']],

  ['days without a year, last', 'vole,26 March\nmink,27 March', [], { 1: noYear, 2: noYear }],
  ['days without a year, after clues', 'vole,Shy,26/03\nmink,Dark,27/03', [], { 1: noYear, 2: noYear }],
  ['days with a dot, first', '26. März,vole\n27. März,mink', [], { 1: /"26\. März" cannot/, 2: noYear }],
  ['days from the first, typed', '1 March - vole\n2 March - mink', [], { 1: noYear, 2: noYear }],
  ['days under a header', 'Datum;Wort\n26. März;vole\n27. März;mink', [], { 2: /"26\. März"/, 3: noYear }],
  ['days as clues, under a header', 'word,clue\nhalloween,31 October', ['halloween|31 October']],
  [
    'one day among clues',
    'ghost,Says boo\nhalloween,31 October\nbat,Flies',
    ['ghost|Says boo', 'halloween|31 October', 'bat|Flies'],
  ],
  ['fractions as clues', 'half,1/2\nquarter,1/4', ['half|1/2', 'quarter|1/4']],
  ['numbered months', '1. Januar,January\n2. Februar,February', ['januar|January', 'februar|February']],
]);

export const transferMessages = {
  close: 'Close',
  transfer: 'Move to another device',
  export: 'Export',
  import: 'Import',
  imported: 'Your statistics were imported.',
  importDamaged: 'That file does not hold statistics from this game.',
  importNewer: 'That file comes from a newer version of this game.',
  importOther: 'That file holds the statistics of another game: {series}',
  importNotSaved: 'Your statistics were read, but cannot be saved here. Storage may be full or switched off.',
};

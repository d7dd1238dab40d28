export const hostedMessages = {
  wayWordPress: 'WordPress',
  wordPressHelp:
    'Upload the plug-in under Plugins in WordPress. You then make puzzles there, place them with a block, and readers never get a day that is still to come. To take this list along, download it and open it in a new puzzle there.',
  downloadPlugin: 'Download the plug-in',
  downloadForPlugin: 'Download this list',
  hostedGamesHelp:
    'Choose the game that readers get. A block or a shortcode can also show the same words as another.',
  hostedName: 'Name, which readers see too',
  hostedOpened: 'Opened the puzzle in place of this list.',
  hostedReaders: 'What readers get',
  hostedWhole: 'Once it is published, readers get the whole list. Give the rows dates to hold words back.',
  hostedUpToToday:
    'Readers get the words up to today only: {shown} of {total} so far. The day turns at midnight in the site’s time zone ({zone}).',
  hostedDayless: 'Rows that have no day, and that readers never get: {rows}',
  hostedNumbers: 'Puzzles are numbered from this day, also if you delete old rows.',
  hostedUnreadable:
    'This puzzle is damaged, or comes from a newer version of the maker. Nothing was changed.',
};

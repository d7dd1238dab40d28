// Before its first day a schedule has no words, which is no fault of its list.
for (const game of document.querySelectorAll('[data-no-puzzle]'))
  game.messages = { emptyList: game.dataset.noPuzzle, listEmpty: '', listProblem: '{message}' };

// What the coach's strength is measured against. It shares nothing with the coach but the table of marks.

/**
 * A memoised search of the `width` guesses that make the most groups, pruned by the bound of 2n - 1 guesses for
 * n words. At width 1 it is the greedy choice. Gives the guesses in all to find each answer from an opener.
 */
export function plainSearch({ cells, stride }, { words, answerCount }, opener, width) {
  const known = new Map();

  function mostGroups(set) {
    const seenBy = new Int32Array(243).fill(-1);
    const byScore = [];
    for (let guess = 0; guess < words.length; guess++) {
      let score = 0;
      for (const answer of set) {
        const code = cells[answer * stride + guess];
        // Of equals, a guess that could win.
        if (seenBy[code] !== guess) score += guess === answer ? 3 : 2;
        seenBy[code] = guess;
      }
      (byScore[score] ??= []).push(guess);
    }
    return byScore.reverse().flat().slice(0, width);
  }

  function totalAfter(set, guess, limit) {
    const groups = new Map();
    for (const answer of set.filter((other) => other !== guess)) {
      const code = cells[answer * stride + guess];
      if (!groups.get(code)?.push(answer)) groups.set(code, [answer]);
    }
    let total = [...groups.values()].reduce((sum, { length }) => sum + 2 * length - 1, set.length);
    for (const group of groups.values()) {
      if (total >= limit || group.length === set.length) return Infinity;
      total += totalOf(group) - (2 * group.length - 1);
    }
    return total;
  }

  function totalOf(set) {
    if (set.length < 3) return 2 * set.length - 1;
    const key = set.join();
    if (!known.has(key)) {
      let best = Infinity;
      for (const guess of mostGroups(set)) best = Math.min(best, totalAfter(set, guess, best));
      known.set(key, best);
    }
    return known.get(key);
  }

  return totalAfter([...Array(answerCount).keys()], words.indexOf(opener), Infinity);
}

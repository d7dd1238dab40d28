/** Whether two different words are one slip apart: a letter wrong, missing or extra, or two neighbours swapped. */
export function isOneSlip(first: readonly string[], second: readonly string[]): boolean {
  const [longer, shorter] = first.length < second.length ? [second, first] : [first, second];
  const at = longer.findIndex((letter, place) => letter !== shorter[place]);
  const endAlike = (fromLonger: number, fromShorter: number): boolean =>
    longer.slice(fromLonger).join('') === shorter.slice(fromShorter).join('');
  if (longer.length > shorter.length) return endAlike(at + 1, at);
  const isSwap = longer[at] === shorter[at + 1] && longer[at + 1] === shorter[at];
  return endAlike(at + 1, at + 1) || (isSwap && endAlike(at + 2, at + 2));
}

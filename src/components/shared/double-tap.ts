export const DOUBLE_TAP_MS = 500;
/** How far apart a finger's two taps may land, in pixels. */
const DOUBLE_TAP_REACH = 16;

/**
 * Makes a capturing click listener. It drops the second half of a double tap if the first has put something
 * else in that place. Two taps on a control that stays, or on two neighbours, both count.
 *
 * @param reused Selects the buttons that do something else once their text has changed.
 */
export function guardDoubleTap(reused: string): (event: MouseEvent) => void {
  let isSecondHalf: ((event: MouseEvent) => unknown) | undefined;
  return (event) => {
    // A click by the keyboard or by a script.
    if (!event.detail) return;
    if (isSecondHalf?.(event)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    const { x, y, timeStamp } = event;
    const target = event.composedPath()[0] as Element;
    const control = target.closest('button,label') ?? target;
    const text = control.textContent;
    // The system counts a mouse's clicks, but iOS counts no taps.
    isSecondHalf = (next) =>
      (next.detail > 1 || navigator.maxTouchPoints) &&
      next.timeStamp - timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(next.x - x, next.y - y) < DOUBLE_TAP_REACH &&
      (!control.contains((control.getRootNode() as Partial<ShadowRoot>).elementFromPoint?.(x, y) ?? null) ||
        (control.matches(reused) && control.textContent !== text));
  };
}

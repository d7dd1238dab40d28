/** Runs in the page. `timers` holds the delay of each callback still to come; `pause()` is not among them. */
export function trackTimers() {
  const { setTimeout } = window;
  window.pause = () => new Promise((resolve) => setTimeout(resolve));
  const timers = (window.timers = new Map());
  for (const [set, clear] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [start, stop] = [window[set], window[clear]];
    window[set] = (callback, delay = 0, ...rest) => {
      const run = (...args) => {
        if (set !== 'setInterval') timers.delete(clear + id);
        callback(...args);
      };
      const id = start(run, delay, ...rest);
      timers.set(clear + id, delay);
      return id;
    };
    window[clear] = (id) => {
      timers.delete(clear + id);
      stop(id);
    };
  }
}

import type { QuizContext } from './context.js';

/** On a layout without Latin letters or plain digits, a key counts as what it is on a US keyboard. */
function nameOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key;
}

function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => null);
}

/** What a key does now, if anything. Page Down and the arrow are what a presenter's remote sends. */
export function commandFor(event: KeyboardEvent, context: QuizContext): (() => void) | undefined {
  const { quiz, dispatch, playSound } = context;
  const [target] = event.composedPath();
  const name = nameOf(event);
  if (event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLInputElement) return undefined;
  if (name === 'F') return toggleFullScreen;
  if (quiz.screen === 'setup') return undefined;
  if (name === 'U') return () => dispatch({ type: 'undo' });
  if (name === 'E')
    return () => dispatch({ type: 'show', screen: quiz.screen === 'question' ? 'standings' : 'question' });
  if (quiz.screen !== 'question') return undefined;
  if (/^\d$/.test(name)) return () => dispatch({ type: 'point', team: Number(name) - 1 });
  const advance = (): void => dispatch({ type: quiz.isRevealed ? 'next' : 'reveal' });
  // A button that has the focus keeps its own keys.
  if (name === ' ' || name === 'Enter') return target instanceof HTMLButtonElement ? undefined : advance;
  const commands: Partial<Record<string, () => void>> = {
    ArrowRight: advance,
    PageDown: advance,
    S: () => dispatch({ type: 'skip' }),
    T: () => dispatch({ type: 'toggle-timer' }),
    P: playSound,
  };
  return commands[name];
}

export type ShareOutcome = 'shared' | 'cancelled' | 'copied' | 'failed';

/** Whether the text really reached the clipboard. On plain http there is none to reach. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Offers text through the share sheet, or else copies it. */
export async function share(text: string): Promise<ShareOutcome> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'cancelled';
    return (await copyText(text)) ? 'copied' : 'failed';
  }
}

/** For a field that holds text to copy by hand: selects it all on focus. */
export const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();

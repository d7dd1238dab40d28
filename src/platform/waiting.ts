/** How long a game waits for saved data before it starts without. */
export const SAVED_DATA_MS = 700;
/** A file or a store that takes longer counts as failed. */
export const ANSWER_MS = 15_000;
/** The wait before either is tried again. It doubles each time. */
export const RETRY_MS = 1000;

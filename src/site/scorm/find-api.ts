/** The standard's bound on the search, which also ends a ring of openers. */
const MAX_WINDOWS = 500;

/** What the search needs of a window. */
export interface Frame {
  readonly parent: Frame | null;
  readonly opener: Frame | null;
}

function apiOn(frame: Frame, name: string): object | undefined {
  try {
    const api: unknown = Reflect.get(frame, name);
    return typeof api === 'object' || typeof api === 'function' ? (api ?? undefined) : undefined;
  } catch {
    // It is on another origin, but one beyond it may be on ours.
    return undefined;
  }
}

/** The LMS's object: in the nearest frame round this one, or else round a window that opened one of them. */
export function findApi(start: Frame, name: string): object | undefined {
  const chains = new Set([start]);
  let visits = 0;
  for (const first of chains) {
    let frame: Frame | null = first;
    while (frame && visits++ < MAX_WINDOWS) {
      const api = apiOn(frame, name);
      if (api) return api;
      if (frame.opener) chains.add(frame.opener);
      frame = frame.parent === frame ? null : frame.parent;
    }
  }
  return undefined;
}

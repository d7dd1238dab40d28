// Written by scripts/openers.ts.
export const OPENERS: Partial<Record<string, string>> = {};

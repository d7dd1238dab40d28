import { nothing } from 'lit';

/** The card game's own picture on its welcome screen. */
export const welcomeArt: unknown = nothing;

import { css } from 'lit';

/** The theme's colours for games that have cards: each fill, and the text on it. */
export const cardColorStyles = css`
  .root {
    --_for-card: lab(from var(--jordle-card) var(--_contrast));
    --_for-matched: lab(from var(--jordle-matched) var(--_contrast));
    --_card: var(--jordle-card, light-dark(#27324a, #39445a));
    --_on-card: var(--jordle-card-text, var(--_for-card, #dbe1ee));
    --_matched: var(--jordle-matched, #fbcfe0);
    --_on-matched: var(--jordle-matched-text, var(--_for-matched, #7a1743));
    --_face: light-dark(var(--_surface), var(--_text));
    --_on-face: light-dark(var(--_text), var(--_surface));
  }
`;

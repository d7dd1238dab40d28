import { css } from 'lit';

export const roundStyles = css`
  .track {
    display: flex;
    flex: 1;
    height: 0.5em;
    overflow: clip;
    border-radius: 1em;
    /* Drawn only where colours are forced. */
    outline: 1px solid transparent;
    background: color-mix(in srgb, var(--_text) 15%, var(--_surface));
  }
  .track span {
    border-bottom: 0.5em solid;
    transition: width 0.3s;
  }
`;

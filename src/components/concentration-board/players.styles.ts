import { css } from 'lit';

export const playerStyles = css`
  .scores li {
    display: grid;
    flex: 1;
    border-radius: 0.5em;
    background: var(--_soft);
    font-size: 0.875em;
    text-align: center;
  }
  .scores [aria-current='true'] {
    outline: 2px solid transparent;
    background: var(--_text);
    color: var(--_surface);
  }
`;

import { css } from 'lit';

export const playerStyles = css`
  .scores {
    display: flex;
    gap: 0.25em;
    margin: 0;
    padding: 0.125em 0;
  }
  .scores li {
    display: grid;
    flex: 1;
    border-radius: 0.5em;
    background: var(--_soft);
    font-size: max(12px, min(0.875em, 3.8cqw));
    text-align: center;
    white-space: nowrap;
  }
  .scores [aria-current='true'] {
    outline: 2px solid transparent;
    background: var(--_text);
    color: var(--_surface);
  }
  /* Beside the cards, as in the board's own styles. */
  @container (height < 31em) and (aspect-ratio > 1.5) {
    .scores {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
    .scores li {
      display: flex;
      justify-content: space-between;
      padding: 0.125em 0.375em;
    }
  }
`;

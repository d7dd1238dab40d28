import { css } from 'lit';

export const aboutStyles = css`
  /* A long note scrolls by itself, so that the buttons stay in view. */
  .about {
    flex: none;
    max-height: max(2.7em, 16cqh);
    overflow: auto;
    font-size: 0.875em;
    scrollbar-width: thin;
  }
  .about > * {
    display: block;
    color: inherit;
  }
  .about a {
    display: inline-block;
    min-height: 24px;
    font-weight: 600;
  }
`;

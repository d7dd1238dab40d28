import { css } from 'lit';

export const hintButtonStyles = css`
  [part='hint-button'] {
    position: relative;
  }
  [part='hint-button'] b {
    position: absolute;
    inset: auto 0.125em 0.25em auto;
    font-size: 0.8125em;
  }
`;

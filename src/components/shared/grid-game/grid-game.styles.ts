import { css } from 'lit';

export const gridGameStyles = css`
  [part='timer'] {
    align-self: center;
    padding: 0 0.375em;
    font-variant-numeric: tabular-nums;
  }
  .left-out {
    font-size: 0.8125em;
  }
  .middle > [part='status'] {
    outline: none;
  }
`;

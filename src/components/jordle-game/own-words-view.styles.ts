import { css } from 'lit';

export const ownWordStyles = css`
  [part='clue'] {
    flex: none;
    max-height: 4.1em;
    padding: 0 0.75em;
    overflow: auto;
    font-weight: 700;
    text-align: center;
  }
  [part='clue']:focus-visible {
    outline-offset: -2px;
  }
  .wide jordle-grid::part(tile) {
    font-size: 0.64em;
  }
  .wide [part~='key']:not([value='Enter'], [value='Backspace']) {
    font-size: min(1em, 3.2cqw);
  }
`;

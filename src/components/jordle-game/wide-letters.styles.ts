import { css } from 'lit';

export const wideLetterStyles = css`
  .wide jordle-grid::part(tile) {
    font-size: 0.64em;
  }
  .wide [part~='key']:not([value='Enter'], [value='Backspace']) {
    font-size: min(1em, 3.2cqw);
  }
`;

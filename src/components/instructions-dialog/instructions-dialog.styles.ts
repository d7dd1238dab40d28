import { css } from 'lit';

export const instructionsStyles = css`
  :host {
    display: contents;
  }
  .root {
    position: absolute;
  }
  ul {
    display: grid;
    gap: 0.5em;
    margin: 0;
    padding-inline-start: 1.25em;
  }
  .legend {
    padding: 0;
    list-style: none;
  }
  .legend li {
    display: grid;
    grid-template-columns: 2.75em 1fr;
    gap: 0.75em;
    align-items: center;
  }
  jordle-grid {
    --jordle-tile-size: 2.75em;
    --_row-room: initial;
  }
  slot {
    display: block;
  }
`;

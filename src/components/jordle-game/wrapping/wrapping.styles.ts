import { css } from 'lit';

/** For the grid's own shadow root. */
export const wrappingStyles = css`
  .row:has(.line) {
    display: grid;
    grid-auto-rows: var(--_tile);
    grid-template-columns: 100%;
    height: auto;
    contain: layout;
  }
  /* A band holds the lines of one guess together. Its padding and margin make up ROW_SPACE in plan-lines.ts. */
  .row:has(.line + .line) {
    margin: 0 -0.25em;
    padding: calc(var(--_tile) * 0.1) 0;
    border-radius: min(var(--_radius), var(--_tile) * 0.3);
    background: var(--_soft);
  }
  .row:has(.line + .line) + * {
    margin-top: calc(var(--_tile) * 0.15 + var(--_gap));
  }
  .line [part='tile'] {
    background: var(--_surface);
  }
  .gap {
    flex: none;
    align-content: center;
    width: calc(var(--_marks) * 0.5em);
    white-space: pre;
  }
  :host(.digraphs) [part] {
    font-size: max(0.84em, 12px);
    letter-spacing: -0.03em;
    white-space: nowrap;
  }
  :host(.wide) [part] {
    font-size: max(0.64em, 12px);
    white-space: nowrap;
  }
`;

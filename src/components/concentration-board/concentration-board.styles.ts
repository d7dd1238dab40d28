import { css } from 'lit';

export const boardStyles = css`
  :host {
    /* In a parent that shrinks to fit, the ratio would otherwise make its least height a least width. */
    display: grid;
    grid-template: 100% / minmax(0, auto);
  }
  .root {
    --_width: 72em;
    width: 100%;
    height: var(--jordle-height, auto);
    min-height: var(--jordle-height, clamp(24em, 100svh, 34em));
    max-height: var(--jordle-height, 100svh);
    aspect-ratio: 1;
  }
  .totals,
  .tray {
    width: min(100% - 24px, max(30em, 100cqh - 9em));
    margin: 0 auto;
    font-size: max(0.9375em, 2.2cqmin);
  }
  .totals {
    display: flex;
    gap: 0.25em;
    justify-content: space-between;
    padding: 0.125em 0.25em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .totals > b {
    margin: auto;
  }
  .table {
    display: grid;
    flex: 1;
    place-content: center;
    margin: 0.25em 0.5em;
    container-type: size;
  }
  [role='row'] {
    display: flex;
    justify-content: center;
  }
  [role='gridcell'] {
    --_cell: min(100cqw / var(--_columns), 100cqh / var(--_rows));
    --_gap: clamp(1.5px, var(--_cell) * 0.04, 6px);
    display: grid;
    width: calc(min(100cqw / var(--_columns), var(--_cell) * var(--_stretch)) - 2 * var(--_gap));
    height: calc(min(100cqh / var(--_rows), var(--_cell) * var(--_stretch)) - 2 * var(--_gap));
    margin: var(--_gap);
    container-type: size;
  }
  [part~='card'] {
    position: relative;
    display: grid;
    place-items: center;
    min-height: 0;
    border-radius: min(var(--_radius) + 2%, 20%);
    background: var(--_card);
    color: var(--_on-card);
    outline-offset: 1px;
    animation: turn-down 0.2s;
  }
  [part~='card'] span {
    font-size: max(0.8125em, 22cqmin);
  }
  [part~='card'] b {
    font-size: 46cqmin;
    line-height: 1.12;
  }
  [part~='face-up'] {
    border: 2px solid;
    background: var(--_face);
    color: var(--_on-face);
    animation-name: turn-up;
  }
  [part~='matched'] {
    border-color: transparent;
    background: var(--_matched);
    color: var(--_on-matched);
  }
  [part~='matched']::after {
    content: '';
    position: absolute;
    right: 9cqmin;
    bottom: 7cqmin;
    width: 4cqmin;
    height: 9cqmin;
    border: solid;
    border-width: 0 max(1.5px, 2.5cqmin) max(1.5px, 2.5cqmin) 0;
    rotate: 45deg;
  }
  [part~='free'] {
    border: 1px dashed;
    background: none;
    color: var(--_line);
    animation: none;
  }
  [aria-disabled] {
    cursor: default;
  }
  @media (hover) {
    button[part~='card']:not([aria-disabled], [part~='face-up']):hover {
      filter: brightness(1.25);
    }
  }
  .tray {
    display: flex;
    flex: none;
    gap: 0.5em;
    align-items: center;
    height: 4.25em;
    margin-bottom: 0.75em;
    padding: 0 0.625em;
    border-radius: var(--_radius);
    background: var(--_soft);
  }
  .tray p {
    flex: 1;
    max-height: 4em;
    overflow: clip;
    line-height: 1.33;
    text-align: center;
  }
  .tray button {
    flex: none;
    padding: 0 1em;
  }
  slot[name='finish'] {
    display: block;
    max-height: 35%;
    overflow: auto;
  }
  @keyframes turn-up {
    from {
      scale: 0 1;
    }
  }
  @keyframes turn-down {
    from {
      scale: 0 1;
    }
  }
`;

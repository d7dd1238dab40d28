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
    min-height: var(--jordle-height, clamp(18em, 100svh, var(--_height, 34em)));
    max-height: var(--jordle-height, 100svh);
    aspect-ratio: 1;
  }
  /* On a phone, a list's words need the height that they lack in width. */
  @media (width < 34em) {
    .root {
      --_height: var(--_phone-height);
    }
  }
  .game {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) auto / 100%;
    min-height: 0;
  }
  .facts,
  .tray {
    width: min(100% - 24px, max(30em, 100cqh - 9em));
    margin: 0 auto;
    font-size: max(0.9375em, 2.2cqmin);
  }
  .totals {
    display: flex;
    gap: 0 0.5em;
    align-items: center;
    justify-content: space-between;
    padding: 0.125em 0.25em;
    font-size: min(1em, max(12px, 4.2cqw));
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .totals > b {
    margin: auto;
  }
  .players {
    min-height: 2.625em;
  }
  .table {
    position: relative;
    display: grid;
    margin: 0 0.25em;
    padding: 4px;
    overflow: auto;
    container-type: size;
    scrollbar-width: thin;
  }
  [part='board'] {
    margin: auto;
  }
  [role='row'] {
    display: flex;
    justify-content: center;
  }
  [role='gridcell'] {
    --_cell: max(30px, min(100cqw / var(--_columns), 100cqh / var(--_rows)) - 0.1px);
    --_gap: clamp(1.5px, var(--_cell) * 0.04, 6px);
    display: grid;
    flex: none;
    grid-template: 100% / 100%;
    width: calc(var(--_cell) - 2 * var(--_gap));
    height: calc(var(--_cell) - 2 * var(--_gap));
    margin: var(--_gap);
    container-type: size;
  }
  [part~='card'] {
    position: relative;
    display: grid;
    place-items: center;
    min-height: 0;
    border-radius: min(var(--_radius) + 2cqmin, 20cqmin);
    background: var(--_card);
    color: var(--_on-card);
    outline-offset: 1px;
    animation: turn-down 0.2s;
  }
  [part~='card'] span {
    font-size: max(12px, min(0.8125em, 50cqmin), 22cqmin);
  }
  [part~='card'] b {
    font-size: max(12px, 46cqmin);
    line-height: 1.12;
  }
  [part~='face-up'] {
    border: 2px solid;
    background: var(--_face);
    color: var(--_on-face);
    animation-name: turn-up;
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  [part~='missed'] {
    border-style: dashed;
  }
  [aria-pressed][part~='missed'] {
    border-color: transparent;
    background: var(--_card);
    color: var(--_on-card);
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
    border-radius: 20%;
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
    gap: 0.5em;
    align-items: center;
    min-height: 3.5em;
    margin-bottom: 0.5em;
    padding: 0.25em 0.625em;
    border-radius: var(--_radius);
    background: var(--_soft);
  }
  .tray p {
    flex: 1;
    line-height: 1.25;
    text-wrap: balance;
    text-align: center;
  }
  .tray button {
    padding: 0 1em;
    overflow-wrap: normal;
  }
  /* A low, wide box, such as a phone on its side or a projector, gives its whole height to the cards. */
  @container (height < 31em) and (aspect-ratio > 1.5) {
    .game {
      grid-template: 1fr minmax(0, 1fr) / minmax(0, 1fr) 12em;
    }
    .table {
      grid-area: 1 / 1 / 3;
    }
    .facts,
    .tray {
      align-self: end;
      width: auto;
      margin: 0.25em 0.5em 0.5em;
      margin-inline-start: 0;
      font-size: 0.875em;
    }
    .totals {
      flex-wrap: wrap;
      align-content: center;
    }
    .counts {
      min-height: 3em;
    }
    .tray {
      flex-direction: column;
      justify-content: center;
      align-self: start;
      min-height: 8em;
      margin-top: 0;
    }
    .tray p {
      flex: none;
    }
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

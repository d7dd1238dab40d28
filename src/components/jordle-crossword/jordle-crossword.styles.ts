import { css } from 'lit';

/** The grid over its clue and the keys. A wide box has them side by side, and a large one has all the clues too. */
export const crosswordStyles = css`
  .root {
    --_width: 64em;
    height: var(--jordle-height, clamp(20em, 100svh, 42em));
  }
  .game {
    --_least: 18px;
    /* The height at which the grid is as wide as the box. The keys shrink to leave it that. */
    --_natural: min(100cqw / var(--_columns), 1.75em) * var(--_rows) + 0.5em;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .side {
    display: contents;
  }
  .side > [part='clues'] {
    display: none;
  }
  .tray {
    --_tray: calc(4em + var(--_keys) * 1.75em);
    contain: layout;
  }
  .finish {
    flex: none;
    min-height: 12em;
    max-height: 60%;
    padding: 0.25em 0.375em 0.375em;
    display: grid;
    overflow: auto;
  }
  @container (width > 35em) and (aspect-ratio > 5 / 4) {
    .game {
      flex-direction: row;
    }
    .game > .table {
      flex: 0 0
        clamp(
          40cqw,
          max(var(--_least), (100cqh - 3.5em) / var(--_rows)) * var(--_columns) + 1em,
          100cqw - max(20em, 44cqw)
        );
      margin-bottom: 0.5em;
    }
    .side {
      display: flex;
      flex: 1;
      flex-direction: column;
      justify-content: center;
      min-width: 0;
    }
    .finish {
      max-height: 100%;
    }
  }
  @container (width > 44em) and (height > 28em) and (aspect-ratio > 5 / 4) {
    [part='clues-button'] {
      display: none;
    }
    .side > [part='clues'] {
      display: grid;
      flex: 1 0 6em;
      grid-template: minmax(0, 1fr) / 1fr 1fr;
      min-height: 0;
      margin: 0 0.375em 0.375em;
    }
    .side ol,
    .side [part='about'] {
      overflow: auto;
      scrollbar-width: thin;
    }
    .side [part='about'] {
      grid-column: 1 / -1;
      max-height: 2.75em;
    }
    .side .tray {
      --_tray: calc(var(--_keys) * 2.375em + 0.75em);
    }
  }
`;

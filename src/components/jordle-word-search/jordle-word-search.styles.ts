import { css } from 'lit';

/** The grid over the list, or beside it where the box is wide. The grid takes what it can, and the list scrolls. */
export const wordSearchStyles = css`
  .root {
    --_width: 58em;
    height: var(--jordle-height, clamp(20em, 100svh, 39em));
  }
  .game {
    /* The room for the grid. Its own edge takes 0.5em of each. */
    --_across: 100cqw - 1em;
    --_down: 100cqh - 10em;
    --_cell: clamp(
      var(--_least),
      min((var(--_across)) / var(--_columns), (var(--_down)) / var(--_rows)),
      3.75em
    );
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    container-type: size;
  }
  .table {
    display: grid;
    flex: 0 1 auto;
    min-width: 0;
    min-height: 0;
    overflow: auto;
  }
  .side {
    display: flex;
    flex: 1 0 7em;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .facts {
    display: flex;
    flex: none;
    gap: 0.5em;
    align-items: center;
    justify-content: space-between;
    height: 2.5em;
    padding: 0 0.75em;
  }
  .facts [part='status'] {
    font-size: 0.875em;
    line-height: 1.15;
  }
  .spelled {
    font-weight: 700;
    letter-spacing: 0.08em;
  }
  [part='progress'] {
    position: relative;
    flex: none;
    padding: 0.125em 0.625em;
    border-radius: 1em;
    background: var(--_soft);
    font-variant-numeric: tabular-nums;
  }
  .list {
    position: relative;
    display: grid;
    gap: 0.625em;
    grid-template-columns: 100%;
    align-content: start;
    padding: 0.125em 0.625em 0.625em;
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  .won .facts {
    display: none;
  }
  .won .list {
    margin-top: 0.375em;
  }
  @container (aspect-ratio > 1.15) {
    .game {
      --_across: 100cqw - max(13em, 32cqw) - 1.25em;
      --_down: 100cqh - 1em;
      flex-direction: row;
      align-items: center;
      justify-content: center;
    }
    .table {
      max-height: 100%;
      padding-inline-start: 0.25em;
    }
    .side {
      flex-basis: 13em;
      max-width: 26em;
      min-height: min(var(--_cell) * var(--_rows) + 1em, 100%);
      max-height: 100%;
    }
  }
`;

import { css } from 'lit';

export const finishStyles = css`
  .over {
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    height: auto;
    min-height: var(--_tray);
    overflow: auto;
    /* Or the host's fixed content in the slot would be placed against this box. */
    contain: none;
  }
  .over slot {
    display: block;
    text-align: start;
  }
  .finish {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.375em;
    justify-content: space-evenly;
    padding: 0.375em 0.5em;
    border: 1px solid transparent;
    border-radius: min(var(--_radius), 1.5em);
    background: var(--_soft);
    animation: appear 0.4s;
  }
  .note {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.75em;
    align-items: center;
    justify-content: center;
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
  }
  .finish textarea {
    width: 100%;
    height: 5.5em;
    font: inherit;
  }
  .results {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    justify-content: center;
    min-height: 2em;
    margin: 0;
    padding: 0;
    overflow: auto;
    font-size: 0.8125em;
    list-style: none;
  }
  /* The list of words scrolls before the panel does, so that the buttons stay in view. */
  .finish:has(.results) {
    flex-shrink: 1;
    min-height: 8em;
    overflow: auto;
  }
  .play:has(.results) .board {
    flex-basis: 4em;
  }
  /* On a phone on its side, the list's results take the whole width, under its last row. */
  @container (width > 35em) and (height < 26em) {
    .play:has(.results) {
      padding-inline-start: 0;
    }
    .play:has(.results) :is([part='clue'], .caption) {
      display: none;
    }
    .play:has(.results) .board {
      position: relative;
      flex-basis: 1.5em;
      width: auto;
      min-height: 1.5em;
    }
  }
  .results li {
    padding: 0.125em 0.5em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--_surface);
  }
  .results .missed {
    border: 1px dashed;
  }
  .results bdi {
    font-weight: 700;
  }
  @keyframes appear {
    from {
      translate: 0 1em;
    }
  }
`;

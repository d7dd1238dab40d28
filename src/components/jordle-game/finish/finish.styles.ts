import { css } from 'lit';

export const finishStyles = css`
  .over {
    height: auto;
    min-height: var(--_tray);
    max-height: 52cqh;
    overflow: auto;
    /* Or the host's fixed content in the slot would be placed against this box. */
    contain: none;
  }
  .finish {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.375em;
    align-content: space-evenly;
    min-height: calc(var(--_tray) - 0.875em);
    padding: 0.375em 0.5em;
    border: 1px solid transparent;
    border-radius: min(var(--_radius), 1.5em);
    background: var(--_soft);
    text-align: center;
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
    max-height: 22cqh;
    margin: 0;
    padding: 0;
    overflow: auto;
    font-size: 0.8125em;
    list-style: none;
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

import { css } from 'lit';

export const gridPanelStyles = css`
  .result {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    justify-content: space-evenly;
    padding: 0.625em 0.5em;
    border: 1px solid transparent;
    border-radius: min(var(--_radius), 1.5em);
    background: var(--_soft);
    text-align: center;
    animation: appear 0.4s;
  }
  .result dd {
    font-variant-numeric: tabular-nums;
  }
  .result textarea {
    width: 100%;
    height: 4em;
    font: inherit;
  }
  .notes {
    display: grid;
    gap: 0.75em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .notes .about {
    max-height: none;
  }
  @keyframes appear {
    from {
      translate: 0 1em;
    }
  }
`;

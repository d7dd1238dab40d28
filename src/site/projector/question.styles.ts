import { css } from 'lit';

export const questionStyles = css`
  .question {
    display: grid;
    grid-template: auto auto minmax(7em, 1fr) auto auto / minmax(0, 1fr);
    gap: 0.625em;
    padding: 0.5em 1em 0.875em;
  }
  .question header {
    position: relative;
  }
  .question h1 {
    flex: 1;
    font-size: 1.125em;
  }
  [role='timer'] {
    font-size: 2.25em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  .up strong {
    position: absolute;
    inset-inline-start: 0;
    padding: 0.125em 0.75em;
    border-radius: 2em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 1.75em;
  }
  .up h1 {
    opacity: 0;
  }
  .time {
    height: 0.375em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--_edge);
  }
  .time i {
    display: block;
    height: 100%;
    background: var(--_accent);
    transition: width 0.2s linear;
  }
  .stage {
    display: grid;
    grid-template: minmax(0, 2fr) minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5em;
    container-type: size;
    text-align: center;
  }
  .clue {
    display: flex;
    gap: 1em;
    align-items: center;
    justify-content: center;
  }
  .clue img {
    flex: 1;
    min-width: 0;
    height: 100%;
    object-fit: contain;
  }
  .sound {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: min(45cqh, 30cqw);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .sound svg {
    width: min(25cqh, 18cqw);
    height: auto;
  }
  .fit {
    display: grid;
    flex: 1;
    place-items: center;
    align-self: stretch;
    container-type: size;
  }
  .fit p {
    font-size: max(12px, min(150cqw / var(--_letters), 82cqh / var(--_lines), 24vh));
    font-weight: 700;
    line-height: 1.12;
    text-wrap: balance;
  }
  .fit small {
    display: block;
    font-size: max(12px, min(0.3em, 12cqh));
    font-weight: 400;
  }
  .answer {
    display: flex;
    flex-direction: column;
    justify-content: center;
    border-radius: 0.75em;
  }
  .revealed {
    background: var(--jordle-correct, #0b7a6b);
    color: var(--jordle-correct-text, #fff);
  }
  .extras {
    padding: 0 0.5em 0.25em;
  }
  .blanks {
    display: flex;
    gap: 0.7em;
    align-items: center;
    justify-content: center;
    font-size: min(16cqh, 78cqw / var(--_letters));
  }
  .blanks span {
    display: flex;
    gap: 0.12em;
  }
  .blanks i {
    width: 1em;
    height: 1.15em;
    border: max(1px, 0.04em) solid var(--_line);
    border-radius: 0.15em;
    background: var(--_soft);
  }
  .blanks b {
    font-size: max(14px, 0.8em);
    white-space: nowrap;
  }
  .teams {
    display: flex;
    gap: 0.5em;
    justify-content: center;
  }
  .team {
    display: grid;
    flex: 0 1 16em;
    grid-template: 1fr auto / 1fr auto;
    align-items: center;
    min-width: 0;
    padding: 0.25em 0.625em;
    border-top: 0.375em solid var(--_team);
    border-radius: 0.625em;
    background: color-mix(in srgb, var(--_team) 16%, var(--_surface));
    text-align: start;
  }
  .team bdi {
    grid-column: 1 / -1;
    justify-self: start;
    font-size: 1.125em;
    font-weight: 700;
    line-height: 1.15;
  }
  .team b {
    font-size: 2.5em;
    line-height: 1.05;
  }
  .plus {
    display: flex;
    gap: 0.5em;
    align-items: center;
    direction: ltr;
  }
  @media (hover) {
    .team:hover {
      background: color-mix(in srgb, var(--_team) 28%, var(--_surface));
    }
  }
  @media (max-width: 34em) {
    .question header {
      gap: 0.25em;
    }
    .stage {
      grid-template-rows: minmax(0, 3fr) minmax(0, 1fr);
    }
    .clue {
      flex-direction: column;
    }
    .clue img {
      flex: 2 1 0;
      width: 100%;
      min-height: 0;
    }
    .clue .fit p {
      font-size: max(12px, min(150cqw / var(--_narrow-letters), 75cqh / var(--_narrow-lines)));
    }
    img + .sound {
      width: 3em;
    }
    img + .sound svg {
      width: 1.5em;
    }
    .teams {
      flex-wrap: wrap;
    }
    .team {
      flex: 1 1 30%;
    }
    [data-count='4'] .team {
      flex-basis: 45%;
    }
    .question .actions > * {
      flex: 1 1 45%;
    }
  }
  @media (max-width: 34em), (max-height: 26em) {
    [role='timer'],
    .team b {
      font-size: 1.5em;
    }
    .up strong {
      font-size: 1em;
    }
    .team bdi {
      font-size: 0.875em;
    }
  }
  @media (max-height: 26em) {
    .question {
      gap: 0.25em;
      padding-block: 0.125em 0.375em;
    }
  }
`;

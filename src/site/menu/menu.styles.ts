import { css } from 'lit';

export const menuStyles = css`
  .root {
    --_right: var(--jordle-correct, #0b7a6b);
    --_edge: color-mix(in srgb, var(--_text) 18%, var(--_surface));
    min-height: 100svh;
    background: var(--_surface);
  }
  .menu {
    display: grid;
    gap: 1.25em;
    align-content: start;
    max-width: 56em;
    min-height: 100svh;
    margin: auto;
    padding: 1em;
    font-size: max(1em, min(1.35vw, 2.3vh));
  }
  header {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.25em 0.5em;
    align-items: center;
  }
  header h1 {
    margin: 0;
    font-size: 1.5em;
    line-height: 1.15;
  }
  header p {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.75em;
    align-items: center;
    white-space: nowrap;
  }
  /* In view on a phone, where the games fill the screen. */
  jordle-hand-in {
    position: sticky;
    bottom: 0;
    margin: -0.5em -1em -1em;
    padding: 0.5em;
    border-top: 1px solid var(--_edge);
    background: var(--_surface);
  }
  .steps {
    display: flex;
    flex: 0 1 12em;
    gap: 0.25em;
  }
  .steps i {
    flex: 1;
    height: 0.5em;
    border-radius: 1em;
    background: var(--_edge);
  }
  .steps .done {
    background: var(--_right);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18em), 1fr));
    gap: 0.875em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .game {
    position: relative;
    display: flex;
    width: 100%;
    height: 100%;
    min-height: 5.5em;
    border: 2px solid var(--_edge);
    border-radius: 1em;
    text-align: start;
    transition: border-color 0.15s;
  }
  .game.done {
    border-color: var(--_right);
  }
  @media (hover) {
    .game:hover {
      border-color: var(--_text);
    }
  }
  .art {
    display: grid;
    flex: none;
    margin: 0.375em;
    padding: 0.375em;
    border-radius: 0.625em;
    background: light-dark(color-mix(in srgb, var(--_accent) 16%, var(--_surface)), var(--_soft));
  }
  .art svg {
    width: 4.5em;
    height: auto;
    stroke: none;
  }
  .text {
    display: grid;
    gap: 0.125em;
    align-content: center;
    padding: 0.625em 0.5em;
  }
  .text b {
    font-size: 1.125em;
  }
  .text span {
    font-size: 0.875em;
  }
  .status {
    position: absolute;
    inset-block-start: -0.75em;
    inset-inline-end: 1em;
    display: flex;
    gap: 0.25em;
    align-items: center;
    padding: 0.125em 0.75em;
    border-radius: 1em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 0.8125em;
    font-weight: 700;
  }
  .status svg {
    width: 1.125em;
    height: 1.125em;
    stroke-width: 12%;
  }
  .done .status {
    background: var(--_right);
    color: var(--jordle-correct-text, #fff);
  }
  @media (min-width: 44em) and (min-height: 34em) {
    .menu {
      gap: 1.75em;
      align-content: center;
      padding: 1.5em 2em;
    }
    header h1 {
      font-size: 2.25em;
    }
    ul {
      display: flex;
      flex-wrap: wrap;
      gap: 1.25em;
      justify-content: center;
    }
    li {
      flex: 0 1 calc((100% - 2.6em) / 3);
    }
    ul:has(li:nth-child(even):last-child) li {
      flex-basis: calc(50% - 0.65em);
    }
    .game {
      flex-direction: column;
      align-items: stretch;
    }
    .art svg {
      width: 8em;
    }
    .text {
      padding: 0.375em 0.875em 0.875em;
    }
  }
  @media (min-width: 34em) and (max-height: 26em) {
    .menu {
      gap: 0.75em;
      padding-block: 0.25em 0.5em;
    }
    header {
      grid-template-columns: 1fr auto auto;
    }
    header p {
      grid-area: 1 / 2;
    }
    .steps {
      flex: none;
      width: 6em;
    }
    .game {
      min-height: 0;
    }
    .art svg {
      width: 3.5em;
    }
    .text {
      padding-block: 0.125em;
    }
  }
  .g {
    fill: var(--_right);
  }
  .a {
    fill: var(--_accent);
  }
  .n {
    fill: var(--jordle-absent, var(--_line));
  }
  .card {
    fill: var(--jordle-card, light-dark(#27324a, #56637f));
  }
  .o {
    fill: var(--_surface);
    stroke: var(--_line);
    stroke-width: 1;
  }
  .found {
    stroke: var(--_accent);
    stroke-width: 10;
  }
  .second {
    stroke: var(--_right);
    opacity: 0.55;
  }
  .dots,
  .lines {
    stroke: var(--_text);
    stroke-width: 3;
  }
  .dots {
    stroke-dasharray: 0 12;
    stroke-width: 4;
  }
`;

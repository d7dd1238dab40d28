import { css } from 'lit';

export const projectorStyles = css`
  .root {
    --_font-size: max(0.875rem, min(1.7vw, 3vh));
    --_edge: color-mix(in srgb, var(--_text) 18%, var(--_surface));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 100svh;
    background: var(--_surface);
  }
  [tabindex='-1'] {
    outline: none;
  }
  h1 {
    margin: 0;
    font-size: 2em;
    line-height: 1.15;
  }
  header {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: space-between;
  }
  .team-0 {
    --_team: #2f7de1;
  }
  .team-1 {
    --_team: #e8702a;
  }
  .team-2 {
    --_team: #14a38b;
  }
  .team-3 {
    --_team: #a55ce0;
  }
  .team-4 {
    --_team: #e0508c;
  }
  .team-5 {
    --_team: #b79a10;
  }
  kbd {
    min-width: 1.5em;
    border: 1px solid;
    border-radius: 0.3em;
    font: inherit;
    font-size: max(12px, 0.65em);
    font-weight: 400;
    text-align: center;
  }
  @media (hover: none), (max-width: 44em) {
    kbd {
      display: none;
    }
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    justify-content: center;
  }
  .actions p {
    width: 100%;
    margin: 0;
    text-align: center;
  }
  .pill,
  .plain {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
    min-height: 2.5em;
  }
  .pill {
    min-width: 11em;
  }
  .plain {
    padding: 0 1em;
    border-color: var(--_line);
    border-radius: 2em;
  }
  [aria-disabled] {
    opacity: 0.45;
    cursor: default;
  }

  .setup,
  .standings {
    display: grid;
    gap: 1.25em;
    align-content: center;
    width: min(100%, 34em);
    margin: 0 auto;
    padding: 1.25em;
  }
  .row {
    display: flex;
    gap: 1em;
    align-items: center;
    justify-content: space-between;
  }
  .counts {
    display: flex;
    gap: 0.375em;
  }
  .counts label {
    position: relative;
    display: grid;
    place-items: center;
    width: 2.5em;
    height: 2.5em;
    border: 1px solid var(--_line);
    border-radius: 50%;
  }
  .counts label:has(:checked) {
    border: 2px solid var(--_text);
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
  }
  .counts input {
    position: absolute;
    inset: 0;
    margin: 0;
    border-radius: 50%;
    appearance: none;
    cursor: pointer;
  }
  /* Room for six, so that nothing moves when a team is added. */
  .names {
    display: grid;
    grid-template: repeat(3, 2.5em) / 1fr 1fr;
    gap: 0.5em;
  }
  input:not([type='radio']) {
    min-width: 0;
    height: 2.5em;
    padding: 0 0.75em;
    border: 1px solid var(--_line);
    border-radius: 0.5em;
    background: none;
    color: inherit;
    font: inherit;
  }
  .names input[class] {
    border-inline-start: 0.5em solid var(--_team);
  }
  ::placeholder {
    color: color-mix(in srgb, var(--_text) 70%, var(--_surface));
  }
  [type='number'] {
    flex: none;
    width: 5.5em;
  }
  .setup .pill {
    justify-self: center;
    font-size: 1.25em;
  }

  .standings {
    width: min(100%, 48em);
  }
  ol {
    display: grid;
    gap: 0.25em;
    margin: 0;
    padding: 0;
    font-size: max(1.25em, min(6vw, 34vh / max(var(--_teams), 4)));
    list-style: none;
  }
  li {
    position: relative;
    isolation: isolate;
    display: flex;
    gap: 0.6em;
    align-items: center;
    padding: 0.1em 0.5em;
    overflow: hidden;
    border-inline-start: 0.25em solid var(--_team);
    border-radius: 0.3em;
    background: var(--_soft);
  }
  li::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 0;
    width: var(--_share);
    background: color-mix(in srgb, var(--_team) 30%, var(--_surface));
  }
  li bdi {
    font-weight: 700;
  }
  li svg {
    flex: none;
    width: 1em;
    height: 1em;
    margin: 0;
  }
  li b,
  li span {
    flex: none;
  }
  li b {
    margin-inline-start: auto;
  }
  @media (max-height: 26em) {
    .setup,
    .standings {
      gap: 0.5em;
      padding-block: 0.5em;
    }
    h1 {
      font-size: 1.5em;
    }
    .names {
      grid-template: repeat(2, 2.5em) / repeat(3, 1fr);
    }
  }
`;

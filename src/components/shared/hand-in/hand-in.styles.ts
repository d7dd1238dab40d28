import { css } from 'lit';

export const handInStyles = css`
  :host {
    display: flex;
    justify-content: center;
  }
  :host([slot='finish']) {
    margin-top: 0.375em;
  }
  * {
    box-sizing: border-box;
  }
  :host > .icon svg {
    box-sizing: content-box;
    width: 1.125em;
    height: 1.125em;
    padding: 0.3125em;
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
    stroke-width: 10%;
  }
  :host > .pill {
    display: flex;
    gap: 0.5em;
    align-items: center;
  }
  dialog {
    text-align: start;
  }
  ul {
    margin: 0;
    padding: 0.25em 0.875em;
    border-radius: var(--_radius);
    background: var(--_soft);
  }
  li {
    display: flex;
    gap: 1em;
    justify-content: space-between;
    padding: 0.375em 0;
  }
  li b {
    flex: none;
  }
  form,
  label {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.375em;
  }
  form {
    gap: 0.875em;
  }
  input,
  textarea {
    padding: 0.625em 0.75em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.7);
    background: none;
    color: inherit;
    font: inherit;
  }
  textarea {
    font-family: monospace;
    overflow: hidden;
    white-space: nowrap;
    resize: none;
  }
  .buttons .pill {
    max-width: none;
    font-size: 1em;
  }
  .buttons + .qr {
    order: 1;
  }
  [role='status'] {
    font-weight: 700;
    text-align: center;
  }
  .qr {
    width: 100%;
    height: auto;
    max-height: calc(100dvh - 7em);
    border-radius: 0.5em;
    stroke: none;
  }
`;

import { css } from 'lit';

export const menuStyles = css`
  .menu {
    position: absolute;
    top: 3.25em;
    inset-inline-end: 0.5em;
    z-index: 1;
    display: grid;
    padding: 0.375em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 0.5em 1.5em #0004;
    white-space: nowrap;
  }
  .menu button {
    min-width: 8em;
    padding: 0.625em 0.75em;
    border-radius: 0.5em;
    text-align: start;
  }
  .menu button:hover {
    background: var(--_soft);
  }
  table {
    border-collapse: collapse;
    overflow-wrap: normal;
    color: inherit;
    font: inherit;
    text-align: center;
  }
  th,
  td {
    padding: 0.5em 0.25em;
  }
  tr[aria-current='true'] {
    background: var(--_soft);
  }
`;

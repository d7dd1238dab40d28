import { css } from 'lit';

export const panelContentStyles = css`
  .chart {
    display: grid;
    gap: 0.25em;
    margin: 0;
    padding: 0;
    font-size: 0.875em;
  }
  .chart li {
    position: relative;
    display: grid;
    grid-template-columns: 1.5em 1fr;
    align-items: center;
  }
  .chart b {
    min-width: fit-content;
    padding: 0.125em 0.5em;
    border: 1px solid transparent;
    border-radius: 0.375em;
    background: var(--jordle-absent, light-dark(#cfd4dd, #39445a));
    color: var(--_on-absent);
    text-align: end;
    white-space: nowrap;
  }
  .chart .latest b {
    background: var(--jordle-correct, #0b7a6b);
    color: var(--_on-correct);
  }
  fieldset {
    display: grid;
    gap: 0.375em;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.375em;
    padding: 0;
    font-weight: 700;
  }
  fieldset label {
    display: flex;
    gap: 0.75em;
    align-items: center;
    min-height: 2.75em;
    padding: 0.375em 0.75em;
    border-radius: var(--_radius);
    background: var(--_soft);
  }
  fieldset:enabled label {
    cursor: pointer;
  }
  fieldset input {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    margin: 0;
    accent-color: var(--_text);
    font: inherit;
  }
  fieldset small {
    display: block;
  }
  .months {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .months [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  [dir='rtl'] .months svg {
    scale: -1 1;
  }
  .calendar {
    /* Six weeks always, so that the buttons stay put from month to month. */
    display: grid;
    grid-template: auto repeat(6, 2.625em) / repeat(7, minmax(0, 1fr));
    gap: 0.25em;
    text-align: center;
  }
  .calendar small {
    align-self: center;
  }
  [part~='day'] {
    position: relative;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_fill, var(--_soft));
    color: var(--_ink);
    font-weight: 600;
  }
  [part~='day'][aria-current='date'] {
    border: 2px solid var(--_text);
  }
`;

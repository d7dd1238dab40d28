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
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375em 1em;
    margin: 0;
    padding: 0;
    font-size: 0.8125em;
  }
  .legend li {
    display: flex;
    gap: 0.375em;
    align-items: center;
  }
  .legend i {
    position: relative;
    width: 1.75em;
    height: 1.75em;
    border-radius: 0.375em;
    background: var(--_fill, var(--_soft));
    color: var(--_ink);
  }
  .legend .won {
    --_fill: var(--jordle-correct, #0b7a6b);
    --_ink: var(--jordle-correct-text, #fff);
  }
  .legend .begun {
    --_fill: var(--jordle-present, #f5b83d);
    --_ink: var(--jordle-present-text, #1c2333);
  }
  :is(.calendar, .legend) .lost {
    --_fill: var(--_text);
    --_ink: var(--_surface);
  }
  /* A dot, a diamond or a cross, so that colour is not the only cue. */
  :is(.calendar, .legend) :is(.won, .begun, .lost)::after {
    content: '';
    position: absolute;
    right: 4px;
    bottom: 4px;
    width: 7px;
    aspect-ratio: 1;
    box-sizing: border-box;
    border: 1.5px solid;
    rotate: 45deg;
  }
  :is(.calendar, .legend) .won::after {
    border-radius: 50%;
    background: currentColor;
  }
  :is(.calendar, .legend) .lost::after {
    border: 0;
    background:
      linear-gradient(currentColor 0 0) center / 100% 1.5px no-repeat,
      linear-gradient(currentColor 0 0) center / 1.5px 100% no-repeat;
    forced-color-adjust: none;
    scale: 1.4;
  }
  :is(.calendar, .legend) .late {
    outline: 2px dashed var(--_ink, var(--_text));
    outline-offset: -3px;
  }
  .calendar .late:focus-visible {
    outline: 2px solid var(--_text);
    outline-offset: 2px;
  }
`;

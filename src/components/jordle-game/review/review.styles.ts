import { css } from 'lit';

export const reviewStyles = css`
  .review {
    display: grid;
    gap: 0.5em;
    margin: 0;
    padding: 0;
  }
  .review li {
    display: grid;
    gap: 0.25em;
    padding: 0.625em 0.75em;
    border-radius: var(--_radius);
    background: var(--_soft);
  }
  .score {
    display: grid;
    grid-template-columns: 5em 1fr 2.5em;
    align-items: center;
    font-size: 0.875em;
  }
  .score i {
    --_bar: var(--jordle-correct, light-dark(#0b7a6b, #2fb5a2));
    height: 0.625em;
    border-radius: 1em;
    background: linear-gradient(to var(--_end, right), var(--_bar) var(--_score), #8884 0);
    forced-color-adjust: none;
  }
  [dir='rtl'] .score {
    --_end: left;
  }
  .score .luck {
    --_bar: var(--jordle-present, #f5b83d);
  }
  .score b {
    text-align: end;
  }
  details {
    font-size: 0.875em;
  }
  summary {
    padding: 0.25em 0;
    cursor: pointer;
  }
`;

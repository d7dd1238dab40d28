import { css } from 'lit';

export const soundStyles = css`
  .sound {
    margin-inline-end: 0.375em;
    width: 2.25em;
    height: 2.25em;
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
    vertical-align: middle;
  }
`;

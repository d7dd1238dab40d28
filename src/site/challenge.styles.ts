import { css } from 'lit';

export const challengeStyles = css`
  :host {
    display: block;
  }
  .root > button {
    display: block;
    min-height: 24px;
    margin: 0.25em auto 0;
    font-size: 0.875em;
    font-weight: 600;
    text-decoration: underline;
  }
  form,
  label {
    display: grid;
    gap: 0.5em;
  }
  input {
    min-width: 0;
    padding: 0.625em;
    border: 1px solid var(--_line);
    border-radius: 0.5em;
    background: none;
    color: inherit;
    font: inherit;
  }
`;

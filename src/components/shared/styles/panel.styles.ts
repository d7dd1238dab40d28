import { css } from 'lit';

/** What the result panel and the dialogs share. */
export const panelStyles = css`
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375em;
    justify-content: center;
  }
  .buttons .pill {
    flex: 1 0 auto;
    max-width: 12em;
    padding: 0 0.625em;
    font-size: clamp(0.8125em, 4.4cqw, 1em);
  }
  .pill.quiet {
    background: color-mix(in srgb, var(--_text) 15%, var(--_surface));
    color: inherit;
  }
  .figures {
    display: flex;
    justify-content: space-around;
    margin: 0;
    text-align: center;
  }
  .figures div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  .figures dd {
    margin: 0;
    font-size: 1.625em;
    font-weight: 700;
    line-height: 1.1;
  }
  .figures dt {
    font-size: 0.8125em;
  }
  .dialog-body > :empty {
    margin-top: -0.875em;
  }
`;

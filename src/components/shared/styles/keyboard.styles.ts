import { css } from 'lit';

/** The on-screen keyboard in its tray. A game gives `--_keys`, the number of rows. */
export const keyboardStyles = css`
  /* Where room is short, the keys give way first, down to a size that a finger can still hit. */
  .tray {
    --_tray: calc(clamp(9.25em, 28cqh, 11em) + (var(--_keys) - 3) * 1.75em);
    flex: 0 99 auto;
    height: var(--_tray);
    min-height: calc(var(--_keys) * 1.875em + 0.5em);
    padding: 0.25em 0.375em 0.625em;
  }
  [part='keyboard'] {
    --_for-key: light-dark(
      lab(from var(--jordle-key) var(--_contrast)),
      lab(from var(--jordle-key) var(--_contrast-dark))
    );
    --_fill: var(--jordle-key, light-dark(var(--_soft), #5a6682));
    --_ink: var(--_for-key, light-dark(var(--_text), #eef1f6));
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: 100%;
    gap: 0.375em;
    height: 100%;
    touch-action: manipulation;
  }
  [part='keyboard'] div {
    display: flex;
    gap: clamp(1px, 2% - 4.5px, 0.25em);
    justify-content: center;
  }
  [part~='key'] {
    flex: 1 24px;
    min-width: 0;
    max-width: 12.4%;
    border-radius: calc(var(--_radius) * 0.7);
    /* The clear border widens the space between keys, and still takes a tap. */
    background: var(--_fill) padding-box;
    box-shadow: 0 -2px #0002 inset;
    color: var(--_ink);
    font-weight: 700;
    white-space: nowrap;
  }
  [part~='key']:active {
    translate: 0 1px;
    box-shadow: none;
  }
  [part~='key']:is([value='Enter'], [value='Backspace']) {
    flex: 2 32px;
    min-width: fit-content;
    max-width: 20.6%;
  }
  [value='Enter'] {
    padding: 0 2px;
    font-size: clamp(0.75em, 3.6cqw, 0.875em);
  }
`;

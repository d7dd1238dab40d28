import { css } from 'lit';

export const gameStyles = css`
  .root {
    --_width: 30em;
    height: var(--jordle-height, clamp(30em + var(--_more) * 1.5em, 100svh, 39em + var(--_more) * 2em));
  }
  /* Layers of their own, which a typed letter does not paint again. */
  .bar,
  .tray {
    contain: layout;
  }
  [part='hint-button'] {
    position: relative;
  }
  [part='hint-button'] b {
    position: absolute;
    inset: auto 0.125em 0.25em auto;
    font-size: 0.8125em;
  }
  .caption {
    flex: none;
    padding: 0 0.75em;
    font-size: 0.875em;
    text-align: center;
  }
  .link {
    min-height: 24px;
    padding: 0 0.25em;
    text-decoration: underline;
  }
  .lines {
    position: relative;
    display: grid;
    place-items: center;
    min-height: 2em;
    padding: 0 0.75em;
    text-align: center;
  }
  .lines [role='alert'] {
    position: absolute;
    inset: 0 0.5em auto;
    z-index: 1;
  }
  .lines span {
    display: inline-block;
    min-width: min(14em, 100%);
    padding: 0.25em 1em;
    border: 1px solid;
    border-radius: 1em;
    background: var(--_text);
    color: var(--_surface);
    font-weight: 600;
  }
  .board {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: 100%;
    align-content: center;
    margin: 0.125em 0.5em 0.25em;
    container-type: size;
  }
  .board input {
    top: 50%;
    left: 50%;
    /* A blinking caret would wake an idle page twice a second. */
    caret-animation: manual;
  }
  jordle-grid {
    --_row-room: calc(100cqh / var(--_rows));
  }
  input:focus + jordle-grid {
    --_focus: var(--_text);
  }
  .tray {
    margin-top: auto;
    padding: 0.25em 0.375em 0.625em;
    --_tray: calc(clamp(9.25em, 28cqh, 11em) + (var(--_keys) - 3) * 1.75em);
    height: var(--_tray);
  }
  [part='keyboard'] {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: 100%;
    gap: 0.375em;
    height: 100%;
    touch-action: manipulation;
  }
  [part='keyboard'] div {
    display: flex;
    gap: min(0.375em, 1.1cqw);
    justify-content: center;
  }
  [part~='key'] {
    flex: 1;
    min-width: 0;
    max-width: 12.4%;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_fill, var(--jordle-key, light-dark(var(--_soft), #5a6682)));
    box-shadow: 0 -2px #0002 inset;
    color: var(--_ink);
    font-weight: 700;
    outline-offset: 1px;
    white-space: nowrap;
  }
  [part~='key'][part*=' '] {
    transition:
      background 0s 0.45s,
      color 0s 0.45s;
  }
  [part~='key']:active {
    translate: 0 1px;
    box-shadow: none;
  }
  [part~='key'][part~='absent'] {
    /* In the dark, a spent key has to sink below the others. */
    background: var(--jordle-absent, light-dark(var(--_fill), var(--_soft)));
    box-shadow: none;
    font-weight: 400;
  }
  [part~='key']:is([value='Enter'], [value='Backspace']) {
    flex: 1.7;
    max-width: 20.6%;
  }
  [value='Enter'] {
    font-size: min(0.875em, 3.6cqw);
  }
`;

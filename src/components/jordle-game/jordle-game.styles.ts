import { css } from 'lit';

export const gameStyles = css`
  .root {
    --_width: 30em;
    height: var(--jordle-height, clamp(30em, 100svh, max(39em, 27em + var(--_rows) * 2em)));
  }
  @media (height < 30em) {
    .root {
      --_width: 53em;
      height: var(--jordle-height, max(20em, 100svh));
    }
  }
  /* Our own picture is dark in both themes. */
  .middle:has(> .night) {
    color-scheme: dark;
  }
  /* Layers of their own, which a typed letter does not paint again. */
  .bar,
  .tray {
    contain: layout;
  }
  .play {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    text-align: center;
  }
  .play > :first-child {
    margin-top: auto;
  }
  .caption {
    padding: 0 0.75em;
    font-size: 0.875em;
  }
  .lines {
    position: relative;
    margin-bottom: auto;
    padding: 0.375em 0.75em;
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
    flex: 1 9em;
    grid-template-columns: 100%;
    min-height: 3em;
    margin: 0 0 0.25em;
    padding: 0 0.5em;
    overflow: hidden auto;
    container-type: size;
  }
  .board input {
    top: 50%;
    left: 50%;
    /* A phone zooms in on a field whose text is small. */
    font: inherit;
    /* A blinking caret would wake an idle page twice a second. */
    caret-animation: manual;
  }
  jordle-grid {
    --_row-room: 100cqh / var(--_rows);
    margin: auto 0;
  }
  input:focus + jordle-grid {
    --_focus: var(--_text);
  }
  /* Where room is short, the keys give way first, down to a size that a finger can still hit. */
  .tray {
    --_tray: calc(clamp(9.25em, 28cqh, 11em) + (var(--_keys) - 3) * 1.75em);
    flex: 0 99 auto;
    height: var(--_tray);
    min-height: calc(var(--_keys) * 1.875em + 0.5em);
    padding: 0.25em 0.375em 0.625em;
  }
  @container (width > 35em) and (aspect-ratio > 5 / 4) {
    .play {
      padding-inline-start: 48%;
    }
    .board {
      position: absolute;
      inset: 0;
      width: 48%;
    }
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
    --_fill: var(--jordle-absent, light-dark(#cfd4dd, #252b37));
    box-shadow: none;
    font-weight: 400;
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

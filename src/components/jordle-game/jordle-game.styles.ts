import { css } from 'lit';

export const gameStyles = css`
  .root {
    --_width: max(30em, var(--_boards) * 15em);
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
  [part~='key'][part*=' '] {
    transition:
      background 0s 0.45s,
      color 0s 0.45s;
  }
  [part~='key'][part~='absent'] {
    /* In the dark, a spent key has to sink below the others. */
    --_fill: var(--jordle-absent, light-dark(#cfd4dd, #252b37));
    box-shadow: none;
    font-weight: 400;
  }
`;

import { css } from 'lit';

/** The box that all games share. Each game gives `--_width` and the height of `.root`. */
export const frameStyles = css`
  .root {
    /* This track has a natural width in a flex row, and can still shrink to nothing. */
    display: grid;
    grid-template: 100% / minmax(0, var(--jordle-width, var(--_width)));
    justify-content: center;
    max-height: 100%;
    overflow: clip;
  }
  .frame {
    /* The elements inside take this box's size of text. */
    --_font-size: 1em;
    position: relative;
    display: flex;
    flex-direction: column;
    /* On one axis only, or it would clip to the corners, which is slow to paint. */
    overflow-x: clip;
    container-type: size;
    isolation: isolate;
    border-radius: min(var(--_radius) * 1.5, 1.5em);
    background: var(--_backed, var(--_surface));
  }
  .root.fill {
    --_width: 100%;
    height: var(--jordle-height, max(20em, 100svh));
    /* Both percentages count only where the page gives the element a height. */
    min-height: 100%;
    max-height: 100%;
    container-type: size;
    contain-intrinsic-width: 30em;
  }
  .fill .frame {
    border-radius: 0;
    /* The largest text that leaves a box of 50 by 30 em, or one of 25 by 40. */
    font-size: max(1em, min(2cqw, 3.3cqh), min(4cqw, 2.5cqh));
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    padding: 0.375em 0.375em 0;
  }
  .bar > div {
    display: flex;
  }
  h2 {
    line-height: 1.1;
  }
  /* A heading that would need more than three lines, or lose a word, takes a row of its own. */
  .bar > h2 {
    flex: 1 calc(var(--_letters) * 0.25em);
    padding: 0.25em 0.5em;
    font-size: clamp(1em, 5cqw, 1.25em);
    overflow-wrap: normal;
  }
  [part='logo'] {
    max-width: 25cqw;
    height: 1.5em;
    margin-inline-end: 0.375em;
    object-fit: contain;
    vertical-align: middle;
  }
  .middle {
    display: grid;
    flex: 1;
    gap: 1em;
    place-content: center;
    place-items: center;
    padding: 1em;
    text-align: center;
  }
  [part='welcome'] {
    position: relative;
    min-height: 0;
    overflow: clip;
    border-radius: inherit;
    background: var(--_soft);
    color: var(--_text);
    print-color-adjust: exact;
  }
  [part='welcome'] > :not(div) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  [part='welcome'] div {
    position: relative;
    display: grid;
    gap: 0.75em;
    justify-items: center;
    padding: 1.25em;
    border-radius: min(var(--_radius) * 1.5, 1.5em);
    background: var(--_surface);
    box-shadow: 0 0 1.5em #0005;
  }
  [part='welcome'] h2 {
    font-size: clamp(1em, 110cqw / var(--_letters), 3em);
  }
  /* A wide logo pushes the whole heading onto the next line. */
  [part='welcome'] bdi {
    display: inline-block;
  }
  [part='welcome'] [part='logo'] {
    max-width: 60cqw;
  }
  [part='play-button'] {
    min-width: 8em;
  }
  instructions-dialog:not(:defined) {
    display: none;
  }
  /* Play goes on meanwhile, so this takes room under the title bar and covers nothing. */
  .failed {
    margin: 0.25em 0.5em;
    padding: 0.25em 0.5em;
    border: 1px solid;
    border-radius: var(--_radius);
    font-size: 0.8125em;
    text-align: center;
  }
  .failed > * {
    display: inline;
    min-height: 24px;
    margin: 0 0.25em;
  }
`;

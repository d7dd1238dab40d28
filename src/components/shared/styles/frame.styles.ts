import { css } from 'lit';

/** The box that both games share. Each game gives `--_width` and the height of `.root`. */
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
    position: relative;
    display: flex;
    flex-direction: column;
    /* On one axis only, or it would clip to the corners, which is slow to paint. */
    overflow-x: clip;
    container-type: size;
    isolation: isolate;
    border-radius: min(var(--_radius) * 1.5, 1.5em);
    background: var(--_surface);
  }
  .bar {
    display: flex;
    align-items: center;
    padding: 0.375em 0.375em 0;
  }
  .bar > h2 {
    flex: 1;
    padding: 0 0.5em;
    overflow: hidden;
    font-size: 1.25em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .middle {
    display: grid;
    flex: 1;
    gap: 1em;
    place-content: center;
    place-items: center;
    padding: 1.5em;
    text-align: center;
  }
  [part='welcome'] {
    position: relative;
    min-height: 0;
    overflow: clip;
    border-radius: inherit;
    background: #161c29;
    color: #fff;
    --_text: #fff;
    print-color-adjust: exact;
  }
  [part='welcome'] img {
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
    padding: 2em 1.5em;
    border-radius: 1.25em;
    background: #161c29;
    box-shadow: 0 0 2.5em 1em #161c29aa;
  }
  [part='welcome'] h2 {
    font-size: min(3em, 12cqw);
    line-height: 1.1;
  }
  [part='welcome'] .long {
    font-size: min(3em, 8cqw);
  }
  [part='play-button'] {
    min-width: 8em;
    margin-top: 0.5em;
  }
  instructions-dialog:not(:defined) {
    display: none;
  }
  /* Play goes on meanwhile, so this takes room under the title bar and covers nothing. */
  .failed {
    margin: 0.25em 0.5em;
    display: flex;
    gap: 0.75em;
    align-items: center;
    justify-content: space-between;
    padding: 0.375em 0.75em;
    border: 1px solid;
    border-radius: var(--_radius);
    background: var(--_surface);
    font-size: 0.875em;
  }
  /* A low game has none to give. */
  @container (height < 34em) {
    .failed {
      position: absolute;
      inset: 3.25em 0 auto;
      z-index: 2;
    }
  }
  .failed button {
    flex: none;
  }
`;

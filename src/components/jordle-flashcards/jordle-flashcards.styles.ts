import { css } from 'lit';

/** The card over the reply, or beside it in a low, wide box. */
export const flashcardsLayoutStyles = css`
  .root {
    --_width: 34em;
    --_right: var(--jordle-correct, light-dark(#0b7a6b, #35cdb5));
    --_wrong: light-dark(#c22a46, #ff8fa3);
    height: var(--jordle-height, clamp(20em, 100svh, 36em));
  }
  @media (height < 30em) {
    .root {
      --_width: 53em;
    }
  }
  .frame {
    height: var(--_room, auto);
  }
  .game,
  .summary {
    flex: 1;
    width: min(100%, 42em);
    min-height: 0;
    margin: 0 auto;
    padding: 0.25em 0.75em 0.75em;
  }
  .game {
    /* The width of the card's text. */
    --_card: (min(100cqw, 130cqh) - 3.5rem);
    display: grid;
    grid-template: auto minmax(4.5em, 1fr) minmax(0, auto) / 100%;
    gap: clamp(0.375em, 2cqh, 0.875em);
  }
  .summary {
    display: flex;
    flex-direction: column;
    overflow: auto;
  }
  .summary,
  .middle > [part='status'] {
    outline: none;
  }
  progress {
    display: block;
    width: 100%;
    height: 0.375em;
    overflow: hidden;
    border: 0;
    border-radius: 1em;
    background: color-mix(in srgb, var(--_text) 12%, var(--_surface));
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--_right);
    transition: width 0.3s;
  }
  progress::-moz-progress-bar {
    background: var(--_right);
  }
  [part='counts'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.875em;
    justify-content: center;
    margin-top: 0.375em;
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
  }
  @container (width > 35em) and (height < 26em) {
    .game,
    .summary {
      width: 100%;
    }
    .game {
      --_card: (50cqw - 3rem);
      grid-template: auto minmax(0, 1fr) / 1fr 1fr;
      column-gap: 0.875em;
    }
    .facts {
      grid-column: 1;
    }
    .reply {
      grid-area: 1 / 2 / 3;
    }
  }
  /* All that a phone's keyboard leaves goes to the question and the field. */
  @container (height < 19.5em) or ((width <= 35em) and (height < 26em)) {
    .bar:has(~ .typed),
    .typed .facts {
      display: none;
    }
    .game.typed {
      grid-template-rows: minmax(3em, 1fr) minmax(0, auto);
      padding-block: 0.375em;
    }
    .typed .reply {
      gap: 0.25em;
    }
    .typed [part='key'] {
      height: 1.625em;
    }
    .typed .buttons:not(:has(*)) {
      display: none;
    }
  }
  /* A whole alphabet would leave the card no room. The third row peeps out, to show that there is more. */
  @container (width <= 35em) and (height < 21em) {
    .typed .letters {
      max-height: 4.125em;
      overflow: auto;
    }
  }
  @container (width > 35em) and (height < 19.5em) {
    .game.typed {
      grid-template-rows: minmax(0, 1fr) 0;
      row-gap: 0;
    }
  }
  .art {
    display: grid;
    grid-template: 1fr 1fr 1fr / 1fr 1fr;
    place-items: center;
    font-size: 9cqmax;
  }
  .art b {
    display: grid;
    place-content: center;
    width: 2.75em;
    height: 2em;
    border-radius: 0.25em;
    background: var(--_surface);
    box-shadow: 0 0.08em 0.25em #0004;
    rotate: 9deg;
  }
  .art b::before {
    content: attr(data-letter);
  }
  .art b:nth-child(odd) {
    rotate: -11deg;
  }
  .art b:nth-child(3n + 1) {
    background: var(--jordle-correct, #0b7a6b);
    color: #fff;
  }
  .art b:nth-child(3n + 2) {
    background: var(--_accent);
    color: var(--_on-accent);
  }
`;

import { css } from 'lit';

export const gridStyles = css`
  .root {
    --_gap: clamp(2px, min(2.4em / var(--_columns), 2.4em / var(--_rows)), 0.375em);
    --_most: var(--jordle-tile-size, 3.5em);
    display: grid;
    gap: var(--_gap);
    container-type: inline-size;
    /* A container has no width of its own, which a flex row would take at its word. */
    contain-intrinsic-width: calc(var(--_columns) * (var(--_most) + var(--_gap)));
  }
  .row {
    --_tile: min(
      var(--_most),
      min((100cqw + var(--_gap)) / var(--_columns), var(--_row-room, 99em)) - var(--_gap)
    );
    display: flex;
    min-width: 0;
    gap: var(--_gap);
    justify-content: center;
    -webkit-user-select: none;
    user-select: none;
  }
  [part~='tile'] {
    display: grid;
    place-content: center;
    width: var(--_tile);
    aspect-ratio: 1;
    contain: strict;
    border: 1px solid var(--_fill, var(--_line));
    border-radius: min(var(--_radius), 24%);
    background: var(--_fill);
    color: var(--_ink);
    font-weight: 700;
  }
  [part] span {
    font-size: max(var(--_tile) * 0.5, min(var(--_tile) * 0.7, 14px));
    white-space: pre;
  }
  /* A typed letter changes no style and starts no animation: either would double the cost of a key. */
  .active > [part] {
    border: 2px solid var(--_focus, var(--_line));
  }
  .marked > [part] {
    animation: turn 0.32s calc(var(--_place) * 0.35s / var(--_columns)) backwards;
  }
  .gap {
    flex: none;
    align-self: center;
    min-width: 0.375em;
    font-weight: 700;
    text-align: center;
  }
  @keyframes turn {
    0%,
    49% {
      border-color: var(--_text);
      background: var(--_surface);
      color: var(--_text);
    }
    50% {
      scale: 1 0;
      border-color: var(--_fill);
      background: var(--_fill);
      color: var(--_ink);
    }
    85% {
      scale: 1.08;
    }
  }
`;

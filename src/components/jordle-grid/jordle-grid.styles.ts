import { css } from 'lit';

export const gridStyles = css`
  .root {
    --_gap: clamp(2px, min(38px / var(--_columns), 38px / var(--_rows)), 6px);
    --_most: var(--jordle-tile-size, 3.5em);
    --_tile: min(
      var(--_most),
      min((100cqw + var(--_gap)) / var(--_columns), var(--_row-room, 99em)) - var(--_gap)
    );
    container-type: inline-size;
    /* A container has no width of its own, which a flex row would take at its word. */
    contain-intrinsic-width: calc(var(--_columns) * (var(--_most) + var(--_gap)));
    -webkit-user-select: none;
    user-select: none;
  }
  /* A contained block in a block, so that a key lays out its own row and nothing more. */
  .row {
    height: var(--_tile);
    contain: size layout;
  }
  .row + * {
    margin-top: var(--_gap);
  }
  /* Tiles inherit their sizes. A container unit on each would stop them sharing one computed style. */
  .row > * {
    display: flex;
    gap: var(--_gap);
    justify-content: center;
    height: 100%;
    font-size: max(var(--_tile) * 0.5, min(var(--_tile) * 0.66, 13px));
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }
  [part] {
    align-content: center;
    min-width: 0;
    height: 100%;
    aspect-ratio: 1;
    border: 1px solid var(--_fill, var(--_line));
    border-radius: min(var(--_radius), 22%);
    background: var(--_fill);
    color: var(--_ink);
  }
  /* A typed letter changes no style and starts no animation: either would double the cost of a key. */
  .active [part] {
    border: 2px solid var(--_focus, var(--_line));
  }
  .marked [part] {
    animation: turn 0.32s calc(var(--_place) * 0.35s / var(--_columns)) backwards;
  }
  .gap {
    flex: none;
    align-content: center;
    min-width: 0.4em;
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

import { css } from 'lit';

export const gridStyles = css`
  .root {
    --_gap: clamp(2px, 2.375em / max(var(--_columns), var(--_rows)), 0.375em);
    --_most: var(--jordle-tile-size, 3.5em);
    /* A lower row could not be read, so the game's board scrolls instead. */
    --_tile: min(
      var(--_most),
      (100cqw + var(--_gap)) / var(--_columns) - var(--_gap),
      max(1.125em, var(--_row-room, 99em) - var(--_gap))
    );
    container-type: inline-size;
    /* A container has no width of its own, which a flex row would take at its word. */
    contain-intrinsic-width: calc(var(--_columns) * (var(--_most) + var(--_gap)));
    -webkit-user-select: none;
    user-select: none;
  }
  /* A contained block in a block, so that a key lays out its own row and nothing more. */
  .row {
    gap: var(--_gap);
    height: var(--_tile);
    contain: size layout;
  }
  .row + * {
    margin-top: var(--_gap);
  }
  /* Tiles inherit their sizes. A container unit on each would stop them sharing one computed style. */
  .row > * {
    display: flex;
    gap: inherit;
    justify-content: center;
    height: 100%;
    font-size: max(var(--_tile) * 0.5, 12px);
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }
  [part] {
    align-content: center;
    min-width: 0;
    height: 100%;
    aspect-ratio: 1;
    border: max(1px, 0.04em) solid var(--_fill, var(--_line));
    border-radius: min(var(--_radius), 22%);
    background: var(--_fill);
    color: var(--_ink);
  }
  /* A typed letter changes no style and starts no animation: either would double the cost of a key. */
  .active [part] {
    border: max(2px, 0.07em) solid var(--_focus, var(--_line));
  }
  .marked [part] {
    animation: turn 0.32s calc(var(--_place) * 0.35s / var(--_columns)) backwards;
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

import { css } from 'lit';

export const gridStyles = css`
  .root {
    --_gap: clamp(2px, min(38px / var(--_columns), 38px / var(--_rows)), 6px);
    --_most: var(--jordle-tile-size, 3.5em);
    container-type: inline-size;
    /* A container has no width of its own, which a flex row would take at its word. */
    contain-intrinsic-width: calc(var(--_columns) * (var(--_most) + var(--_gap)));
  }
  /* The line height passes down a tile's size. A container unit on each tile would stop them sharing one style. */
  .rows {
    font-weight: 700;
    line-height: min(
      var(--_most),
      min((100cqw + var(--_gap)) / var(--_columns), var(--_row-room, 99em)) - var(--_gap)
    );
    text-align: center;
    -webkit-user-select: none;
    user-select: none;
  }
  /* A contained block in a block, so that a key lays out its own row and nothing more. */
  .row {
    display: flex;
    gap: var(--_gap);
    justify-content: center;
    height: 1lh;
    contain: size layout;
    font-size: max(0.5lh, min(0.7lh, 14px));
  }
  .row + * {
    margin-top: var(--_gap);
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
    line-height: 1;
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

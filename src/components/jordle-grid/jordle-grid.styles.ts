import { css } from 'lit';

export const gridStyles = css`
  .root {
    --_gap: clamp(2px, min(2.4em / var(--_columns), 2.4em / var(--_rows)), 0.375em);
    --_tile: min(var(--jordle-tile-size, 3.5em), var(--_row-room, 99em) - var(--_gap));
    display: grid;
    gap: var(--_gap);
  }
  .row {
    display: flex;
    gap: var(--_gap);
    min-width: 0;
    justify-content: center;
    -webkit-user-select: none;
    user-select: none;
  }
  [part~='tile'] {
    position: relative;
    display: grid;
    place-content: center;
    width: var(--_tile);
    min-width: 0;
    aspect-ratio: 1;
    container-type: size;
    border: 1px solid var(--_fill, var(--_line));
    border-radius: min(var(--_radius), 24%);
    background: var(--_fill);
    color: var(--_ink);
    font-weight: 700;
  }
  [part~='tile'] span {
    font-size: max(52cqw, min(75cqw, 0.875em));
    line-height: 1;
    white-space: nowrap;
  }
  .typed {
    border: 2px solid;
    animation: pop 0.1s;
  }
  .next {
    box-shadow: 0 0 0 2px var(--_cursor, transparent) inset;
    outline: var(--_cursor-outline, 0) solid transparent;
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
  @keyframes pop {
    50% {
      scale: 1.1;
    }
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
  }
`;

import { css } from 'lit';

/** Own pairs. shape.ts counts on a card's border, and measure.ts on the ruler wrapping text as a card does. */
export const ownStyles = css`
  [style*='--_cell-gap'] [role='gridcell'] {
    --_gap: var(--_cell-gap);
    width: calc(var(--_cell-width) - 2 * var(--_gap));
    height: calc(var(--_cell-height) - 2 * var(--_gap));
  }
  .table .face {
    display: block;
    font-size: 12px;
    line-height: 1.15;
    overflow-wrap: normal;
    /* Without this, letters do not grow in proportion to the size of type. */
    text-rendering: geometricPrecision;
  }
  .table button .face {
    padding: 0 0.25em;
    text-wrap: balance;
  }
  .sentence {
    font-weight: 500;
  }
  .spaced {
    word-break: keep-all;
  }
  .table button .sign {
    padding: 0;
    line-height: 1;
  }
  .table img {
    position: absolute;
    width: calc(100% - 12cqmin);
    height: calc(100% - 12cqmin);
    object-fit: contain;
  }
  .heard,
  .heard svg {
    width: min(60cqmin, 4em);
    height: min(60cqmin, 4em);
  }
  .tray:has(.link) {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .tray > .link {
    width: 100%;
    padding: 0;
    font-size: max(12px, 0.875em);
  }
  .tray > [aria-pressed='true'] {
    box-shadow: none;
    background: none;
    color: inherit;
    font-weight: 700;
  }
  /* After the room has shrunk, Firefox would keep two scroll bars, each needed only because of the other. */
  .own:not([data-scrolls]) {
    overflow: hidden;
  }
  .own[data-more] {
    mask-image: linear-gradient(to top, transparent, #000 20px);
  }
  .ruler {
    position: absolute;
    width: 100px;
    height: 0;
    overflow: scroll;
    scrollbar-width: thin;
    visibility: hidden;
  }
  /* A face may fill its card, so the mark is a badge on the corner. */
  .own [part~='matched'] {
    --_mark: polygon(22% 52%, 31% 43%, 43% 55%, 69% 29%, 78% 38%, 43% 73%);
  }
  .own [part~='missed'] {
    --_mark: polygon(
      26% 35%,
      35% 26%,
      50% 41%,
      65% 26%,
      74% 35%,
      59% 50%,
      74% 65%,
      65% 74%,
      50% 59%,
      35% 74%,
      26% 65%,
      41% 50%
    );
  }
  .own :is([part~='matched'], [part~='missed'])::before,
  .own :is([part~='matched'], [part~='missed'])::after {
    content: '';
    position: absolute;
    inset: -5px -5px auto auto;
    z-index: 1;
    width: clamp(14px, 20cqmin, 2em);
    height: clamp(14px, 20cqmin, 2em);
    border: 0;
    border-radius: 50%;
    background: currentColor;
    rotate: none;
  }
  .own [aria-pressed][part~='missed']::before {
    box-shadow: 0 0 0 1.5px var(--_card);
  }
  .own :is([part~='matched'], [part~='missed'])::after {
    background: inherit;
    clip-path: var(--_mark);
  }
`;

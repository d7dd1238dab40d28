import { css } from 'lit';

export const searchBoardStyles = css`
  [part='board'] {
    position: relative;
    margin: auto;
    border: 0.25em solid transparent;
    border-radius: min(var(--_radius), 0.75em);
    background: var(--_soft);
    print-color-adjust: exact;
  }
  [role='grid'] {
    position: relative;
    -webkit-user-select: none;
    user-select: none;
    touch-action: pinch-zoom;
  }
  .playing [role='grid'] {
    cursor: pointer;
  }
  .pans-x [role='grid'] {
    touch-action: pan-x pinch-zoom;
  }
  .pans-y [role='grid'] {
    touch-action: pan-y pinch-zoom;
  }
  :is(.won, .pans-x.pans-y) [role='grid'] {
    touch-action: manipulation;
  }
  .playing :is(.pans-x, .pans-y) {
    overscroll-behavior: contain;
  }
  [role='row'] {
    display: grid;
    grid-auto-columns: var(--_cell);
    grid-auto-flow: column;
    grid-template-rows: var(--_cell);
  }
  [role='gridcell'] {
    display: grid;
    place-content: center;
    border-radius: 50%;
    outline-offset: -1px;
    white-space: nowrap;
    font-size: max(12px, var(--_cell) * var(--_letter, 0.52));
    font-weight: 600;
    line-height: 1;
  }
  .wide {
    --_letter: 0.42;
    letter-spacing: -0.06em;
  }
  [part~='selected'] {
    color: var(--_on-accent);
  }
  .loop {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: var(--jordle-found, var(--_hue));
    fill-opacity: 0.26;
    stroke: var(--jordle-found, var(--_hue));
    stroke-width: 0.05;
  }
  [dir='rtl'] > .loop {
    scale: -1 1;
  }
  .loop.found {
    animation: found 0.6s;
  }
  .loop.selected {
    fill: var(--_accent);
    fill-opacity: 1;
    stroke: var(--_text);
  }
  .loop:is(.hinted, .missed) {
    fill: none;
    stroke: var(--_text);
    stroke-dasharray: 0.1 0.133;
    stroke-width: 0.07;
  }
  .loop.hinted {
    fill: var(--_accent);
    fill-opacity: 0.4;
  }
  .loop.missed {
    opacity: 0;
    animation: missed 0.8s;
  }
  .hue-0 {
    --_hue: light-dark(#0b8f7d, #35cdb5);
  }
  .hue-1 {
    --_hue: light-dark(#d9457f, #ff85b3);
  }
  .hue-2 {
    --_hue: light-dark(#2f7be0, #6fb0ff);
  }
  .hue-3 {
    --_hue: light-dark(#d4660f, #ffa45c);
  }
  .hue-4 {
    --_hue: light-dark(#8a5be0, #b999ff);
  }
  .hue-5 {
    --_hue: light-dark(#588f14, #a2d65a);
  }
  @keyframes found {
    from {
      fill-opacity: 0.9;
      stroke-width: 0.2;
    }
  }
  @keyframes missed {
    from {
      opacity: 1;
    }
  }
  @media (forced-colors: active) {
    .loop:is(.found, .selected, .hinted, .missed) {
      fill: none;
      stroke: CanvasText;
    }
    .loop:is(.selected, .hinted) {
      stroke: Highlight;
      stroke-width: 0.14;
    }
  }
`;

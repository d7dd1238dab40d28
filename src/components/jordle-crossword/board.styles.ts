import { css } from 'lit';

export const crosswordBoardStyles = css`
  .table {
    display: grid;
    flex: 1 1 calc(var(--_natural));
    min-width: 0;
    min-height: 5em;
    margin: 0 0.25em 0.125em;
    border-radius: min(var(--_radius), 0.5em);
    background: light-dark(var(--_soft), transparent);
    overflow: auto;
    container-type: size;
    scrollbar-width: thin;
  }
  .board {
    /* A cell and one of its lines. A grid that would need smaller ones scrolls. */
    --_fit: clamp(
      var(--_least),
      min((100cqw - 0.375em) / var(--_columns), (100cqh - 0.5em) / var(--_rows)),
      3.75em
    );
    --_cell: var(--_fit);
    --_paper: light-dark(var(--_surface), color-mix(in srgb, var(--_text) 13%, var(--_surface)));
    position: relative;
    display: grid;
    grid-template: repeat(var(--_rows), calc(var(--_cell) - 1px)) / repeat(
        var(--_columns),
        calc(var(--_cell) - 1px)
      );
    gap: 1px;
    margin: auto;
    padding: 1px;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
    print-color-adjust: exact;
  }
  /* Whole pixels keep every line as thick as the next. */
  @supports (width: round(down, 1px, 1px)) {
    .board {
      --_cell: round(down, var(--_fit), 1px);
    }
  }
  .blocks {
    background: light-dark(var(--_text), #05070c);
  }
  .cells {
    display: contents;
  }
  .board input {
    width: 1px;
    height: 1px;
    padding: 0;
    border: 0;
    opacity: 0;
    /* A phone zooms in on a field whose text is small. */
    font: inherit;
    /* A blinking caret would wake an idle page twice a second. */
    caret-animation: manual;
  }
  [part~='cell'] {
    position: relative;
    display: grid;
    place-content: center;
    padding-top: calc(var(--_cell) * 0.07);
    outline: 1px solid var(--_line);
    background: var(--_paper);
    font-size: max(12px, var(--_cell) * var(--_letter, 0.58));
    font-weight: 600;
    line-height: 1;
    white-space: nowrap;
  }
  .playing [part~='cell'] {
    cursor: pointer;
  }
  .wide {
    --_letter: 0.42;
    letter-spacing: -0.06em;
  }
  [part~='cell'] small {
    position: absolute;
    inset: 0 0 auto;
    container-type: inline-size;
    font-size: max(12px, var(--_cell) * 0.29);
    font-weight: 400;
    letter-spacing: -0.04em;
    text-indent: 1px;
  }
  /* A small cell has room for its number or its letter. */
  @container (width < 33px) {
    .filled small span {
      display: none;
    }
  }
  [part~='cell'][part~='current'] {
    background: color-mix(in srgb, var(--_accent) 28%, var(--_paper));
  }
  [part~='cursor'] {
    z-index: 1;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  input:focus + .cells [part~='cursor'] {
    outline: 2px solid var(--_text);
  }
  [part~='wrong']:not([part~='cursor']) {
    color: light-dark(#a5142f, #ffb0bc);
  }
  :is([part~='wrong'], [part~='revealed'])::after,
  .circled::before {
    content: '';
    position: absolute;
    inset: 0;
  }
  [part~='wrong']::after {
    background: currentColor;
    clip-path: polygon(0 100%, 0 94%, 94% 0, 100% 0, 100% 6%, 6% 100%);
    forced-color-adjust: none;
  }
  [part~='revealed']::after {
    background: color-mix(in srgb, currentColor 55%, transparent);
    clip-path: polygon(100% 70%, 100% 100%, 70% 100%);
    forced-color-adjust: none;
  }
  .circled::before {
    border: 1px solid var(--_line);
    border-radius: 50%;
  }
  .won [part~='cell'] {
    background: color-mix(in srgb, var(--jordle-correct, #0b7a6b) 20%, var(--_paper));
    animation: solved 0.6s calc(var(--_step) * 25ms);
  }
  @keyframes solved {
    40% {
      background: var(--_accent);
    }
  }
  @media (forced-colors: active) {
    [part~='cell'][part~='current'] {
      border: 2px dotted Highlight;
    }
    [part~='cursor'] {
      forced-color-adjust: none;
      background: Highlight;
      color: HighlightText;
    }
  }
`;

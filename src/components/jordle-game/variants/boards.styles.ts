import { css } from 'lit';

export const boardsStyles = css`
  /* The boards need the width more than the keys do. */
  @container (width > 35em) and (aspect-ratio > 5 / 4) {
    .play:has(.boards) {
      padding-inline-start: max(48%, 100% - 19em);
    }
    .board:has(.boards) {
      width: max(48%, 100% - 19em);
    }
  }
  @container (height >= 28em) {
    .play:has(.boards) {
      padding-inline-start: 0;
    }
    .board:has(.boards) {
      position: relative;
      width: auto;
    }
    .play:has(.boards) .tray {
      align-self: center;
      width: min(100%, 38em);
    }
  }
  .board:has(.boards) {
    grid-template-rows: 100%;
    padding: 0 0.375em 0 0;
  }
  .boards {
    --_gap: max(2px, var(--_h) * 0.09);
    display: grid;
    grid-template-columns: repeat(var(--_columns), auto);
    align-content: start;
    justify-content: space-evenly;
    overflow: hidden auto;
    scrollbar-width: thin;
    -webkit-user-select: none;
    user-select: none;
  }
  .boards:has(+ .rail) {
    padding-right: 1.25em;
    scrollbar-width: none;
  }
  .rail {
    position: absolute;
    inset: 0 0 auto auto;
    display: grid;
    width: 1.5em;
  }
  .rail:not(:has(button:not([data-seen]))) {
    visibility: hidden;
  }
  .rail button {
    height: 1.625em;
    border: 0;
    border-left: 3px solid var(--_soft);
  }
  .rail [data-seen] {
    border-color: var(--_text);
  }
  .rail b {
    font-size: 0.75em;
  }
  .rail .won b {
    font-weight: 400;
    text-decoration: line-through;
  }
  .boards section {
    display: grid;
    grid-row: span 2;
    grid-template: subgrid / 1.5em calc(var(--_across) * var(--_w));
    margin-bottom: 0.5em;
  }
  .number {
    display: grid;
    grid-row: span 2;
    place-content: start center;
    min-height: 24px;
    border: 0;
    border-radius: 0.5em;
    outline-offset: -2px;
  }
  .number b {
    width: 1.45em;
    border: 1px solid transparent;
    border-radius: 50%;
    background: var(--_soft);
    font-size: 0.75em;
  }
  [part~='solved'] .number b {
    background: var(--_text);
    color: var(--_surface);
  }
  .boards .clue {
    align-self: end;
  }
  .boards .clue [part='clue'] {
    min-height: 0;
    max-height: 9em;
    padding: 0 0 0.25em;
    font-size: clamp(0.75em, var(--_w) * 0.36, 1em);
    font-weight: 600;
    line-height: 1.2;
  }
  .boards .clue [part='clue'] img:is(*, :has(+ *)) {
    height: 4.5em;
  }
  .row {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: 100%;
    height: calc(var(--_lines) * var(--_h));
    contain: size layout;
  }
  .row > div {
    display: flex;
    gap: var(--_gap);
    min-height: 0;
    margin-bottom: var(--_gap);
    font-size: max(12px, min(var(--_h) * 0.6, var(--_w) * 0.48));
    font-weight: 700;
    line-height: 1;
  }
  .row span {
    align-content: center;
    min-width: 0.25em;
  }
  .row [part] {
    flex: 0 1 calc(100% / var(--_across));
    align-content: center;
    min-width: 0;
    border: 1px solid var(--_fill, var(--_line));
    border-radius: min(var(--_radius), 0.35em);
    background: var(--_fill);
    color: var(--_ink);
    white-space: nowrap;
  }
  /* These tiles are small, and their letters need the room. */
  .row [part]::after {
    right: max(0px, 12% - 3px);
    bottom: max(0px, 12% - 3px);
    width: max(4px, 15%);
    border-width: max(1px, 0.05em);
  }
  .empty [part] {
    border-color: color-mix(in srgb, var(--_line) 45%, transparent);
  }
  .active [part] {
    border-width: 2px;
  }
  input:focus + .boards .active [part] {
    border-color: var(--_text);
  }
  .missed [part='tile'] {
    border: 1px dashed var(--_text);
  }
  .marked [part] {
    animation: reveal 0.3s calc(var(--_place) * 0.35s) backwards;
  }
  @keyframes reveal {
    from {
      border-color: var(--_text);
      background: var(--_surface);
      color: var(--_text);
    }
  }
  /* The winning row is seen in its place first. */
  .folded .row:not(.word) {
    height: 0;
    opacity: 0;
    visibility: hidden;
    transition:
      height 0.3s 0.7s,
      opacity 0.2s 0.7s,
      visibility 0s 1s;
  }
  .rows small {
    display: block;
    font-size: 0.75em;
  }

  .play:has(.boards) [part~='key'] {
    position: relative;
  }
  .play:has(.boards) [part~='key']:has(.cells) {
    display: grid;
    grid-template: 1fr 46% / 100%;
    align-items: center;
    line-height: 1;
  }
  .cells {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(var(--_across), 1fr);
    gap: 1px;
    align-self: stretch;
    margin: 0 1px 2px;
  }
  .cells i {
    position: relative;
    border-width: 0;
    border-radius: 2px;
  }
  .cells :is([part~='correct'], [part~='present']) {
    background: var(--_fill);
    color: var(--_ink);
  }
  .cells i[part*=' ']::after {
    content: '';
    position: absolute;
    inset: 0;
    width: clamp(4px, 40%, 0.375em);
    height: fit-content;
    margin: auto;
    border-width: 1px;
  }
  .cells i[part~='absent']::after {
    border-top: 1px solid;
    opacity: 0.6;
  }
`;

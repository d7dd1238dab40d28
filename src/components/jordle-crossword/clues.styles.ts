import { css } from 'lit';

export const clueStyles = css`
  .clue-bar {
    --_picture: clamp(3.25em, 13cqh, 7em);
    display: flex;
    flex: none;
    margin: 0.125em 0.375em;
    border: 1px solid transparent;
    border-radius: min(var(--_radius), 0.75em);
    background: color-mix(in srgb, var(--_accent) 22%, var(--_surface));
  }
  .clue-bar > .icon {
    width: 2em;
    height: auto;
  }
  [dir='rtl'] .clue-bar > .icon svg {
    scale: -1 1;
  }
  [part='clue'] {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: 100%;
    min-width: 0;
    max-height: max(4.5em, 24cqh);
    padding: 0.25em 0;
    overflow: auto;
    outline-offset: -2px;
    line-height: 1.2;
  }
  [part='clue'] > div {
    display: flex;
    grid-area: 1 / 1;
    gap: 0.5em;
    align-items: center;
  }
  .pictures [part='clue'] > div {
    min-height: var(--_picture);
  }
  [part='clue'] p {
    flex: 1;
    min-width: 0;
    font-size: clamp(0.875em, 2.6cqmin + 0.35em, 1.0625em);
  }
  [part='clue'] b {
    display: block;
    width: fit-content;
    font-size: max(12px, 0.8em);
  }
  [part='clue'] .news {
    margin-inline-start: -0.125em;
    padding: 0 0.5em;
    border-radius: 0.5em;
    background: var(--_text);
    color: var(--_surface);
  }
  [part='clue'] :is(img, i:not(.sound)) {
    flex: none;
    width: calc(var(--_picture) * 1.3);
    height: var(--_picture);
    object-fit: contain;
  }
  :is([part='clue'], li) .sound {
    flex: none;
    margin: 0;
  }
  .room {
    visibility: hidden;
  }
  .lengths {
    white-space: nowrap;
  }
  [part='clues'] {
    display: grid;
    gap: 0.5em 0.75em;
  }
  [part='clues'] section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  [part='clues'] h3 {
    padding: 0.25em 0.5em;
    border-bottom: 1px solid var(--_line);
    font-size: 0.9375em;
  }
  [part='clues'] ol {
    margin: 0;
    padding: 0.125em 0;
    outline-offset: -2px;
    font-size: 0.9375em;
    line-height: 1.25;
    list-style: none;
  }
  [part~='list-clue'] {
    display: flex;
    align-items: center;
    border-inline-start: 0.25em solid transparent;
    border-radius: min(var(--_radius), 0.25em);
  }
  [part~='list-clue'] > :first-child {
    display: flex;
    flex: 1;
    gap: 0.5em;
    min-width: 0;
    padding: 0.25em 0.25em;
    outline-offset: -2px;
    text-align: start;
  }
  dialog [part~='list-clue'] > :first-child {
    padding-block: 0.5em;
  }
  [part~='list-clue'] b {
    flex: none;
    min-width: 1.25em;
    text-align: end;
  }
  [part~='list-clue'] img {
    flex: none;
    width: 3.5em;
    height: 3em;
    object-fit: contain;
  }
  [part~='filled'] {
    color: color-mix(in srgb, var(--_text) 68%, var(--_surface));
  }
  .crosses {
    border-color: var(--_accent);
  }
  li[part~='current'] {
    background: color-mix(in srgb, var(--_accent) 22%, var(--_surface));
    color: inherit;
  }
`;

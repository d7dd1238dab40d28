import { css } from 'lit';

export const wordListStyles = css`
  [part='words'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3125em;
    margin: 0;
    padding: 0;
    font-size: clamp(0.8125em, max(min(2.2cqw, 0.9375em), var(--_scale, 0.875) * 1em), 1.125em);
    list-style: none;
  }
  [part~='word'] {
    position: relative;
    display: flex;
    gap: 0.5em;
    align-items: center;
    max-width: 100%;
    padding: 0.1875em 0.625em;
    border: 1px solid color-mix(in srgb, var(--_text) 22%, transparent);
    border-radius: min(var(--_radius) * 1.25, 1em);
    transition: background 0.3s;
  }
  .clues > li {
    flex: 1 1 auto;
    padding-block: 0.3125em;
    padding-inline-end: 1.625em;
    border-radius: min(var(--_radius), 0.625em);
  }
  .clues > li:has(img) {
    flex-direction: column;
    gap: 0.125em;
    padding-inline: 0.5em;
    text-align: center;
  }
  .clues > li:has(img)::after {
    top: 0.5em;
  }
  li[part~='found'] {
    border-color: var(--jordle-found, var(--_hue));
    background: color-mix(in srgb, var(--jordle-found, var(--_hue)) 22%, transparent);
  }
  li.hinted {
    border: 1px dashed;
    background: color-mix(in srgb, var(--_accent) 35%, transparent);
  }
  .word {
    font-weight: 600;
    letter-spacing: 0.02em;
  }
  .words [part~='found'] .word {
    text-decoration: line-through;
  }
  /* As wide as its word will be, so that finding it moves nothing. */
  .answer {
    display: block;
    min-width: min(var(--_length) * 1.25ch + 1ch, 12em);
    min-height: 1.35em;
  }
  /* A found clue has to stay readable, so it gets a tick. */
  .clues [part~='found']::after {
    content: '';
    position: absolute;
    inset-inline-end: 0.625em;
    width: 0.4em;
    height: 0.75em;
    border-right: 2px solid;
    border-bottom: 2px solid;
    rotate: 45deg;
  }
  li > span {
    min-width: 0;
  }
  li small {
    font-size: max(12px, 0.875em);
  }
  li img {
    flex: none;
    width: 4em;
    height: 4em;
    object-fit: contain;
  }
  li .sound {
    flex: none;
    margin: 0;
  }
`;

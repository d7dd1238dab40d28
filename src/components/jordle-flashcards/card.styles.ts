import { css } from 'lit';

export const flashcardStyles = css`
  [part~='card'] {
    --_edge: color-mix(in srgb, var(--_text) 14%, var(--_surface));
    /* The size of a short text. */
    --_large: clamp(1.25em, max(7.5cqh, 4.5cqw), 3em);
    position: relative;
    display: flex;
    flex-direction: column;
    gap: clamp(0.125em, 1.5cqh, 0.75em);
    align-items: center;
    min-height: 0;
    padding: clamp(0.25em, 2cqh, 1em) 0.75em;
    overflow: auto;
    border: 2px solid var(--_edge);
    border-radius: min(var(--_radius) * 1.5, 1.5em);
    background: var(--_soft);
    box-shadow: 0 0.25em 0 var(--_edge);
    outline-offset: -2px;
    line-height: 1.2;
    text-align: center;
    scrollbar-width: thin;
  }
  /* Unlike centring, this leaves the top of a long text in reach. */
  [part~='card']::before,
  [part~='card']::after {
    content: '';
    margin: auto;
  }
  [part~='card'][part~='right'] {
    --_edge: var(--_right);
  }
  [part~='card'][part~='wrong'] {
    --_edge: var(--_wrong);
  }
  [part~='card'].flip:not(:has(.back)) {
    cursor: pointer;
  }
  .front,
  .back {
    display: flex;
    flex-direction: column;
    gap: 0.25em;
    align-items: center;
    max-width: 100%;
  }
  .front:not(:has(*)) {
    display: none;
  }
  .front:has(img) {
    flex: 0 1 auto;
    min-height: 2.5em;
  }
  .front img {
    flex: 0 1 auto;
    max-width: 100%;
    height: 11em;
    min-height: 2em;
    object-fit: contain;
  }
  :is(.front, .back) p {
    font-size: clamp(
      12px,
      var(--_card) * 1.4 / var(--_word),
      clamp(0.875em, 0.6em + var(--_large) * 16 / (var(--_length) + 8), var(--_large))
    );
    font-weight: 700;
  }
  .front:has(+ .back) {
    --_large: clamp(1em, 4cqh, 1.375em);
  }
  .front:has(+ .back) p {
    font-weight: 400;
  }
  .back {
    min-width: 50%;
    animation: turn 0.25s;
  }
  .front:has(*) + .back {
    padding-top: clamp(0.125em, 1.5cqh, 0.75em);
    border-top: 1px solid var(--_line);
  }
  .back [part='given'] {
    font-weight: 400;
  }
  mark {
    border-radius: 0.15em;
    background: color-mix(in srgb, var(--_right) 25%, transparent);
    color: inherit;
    text-decoration: underline 0.08em;
    text-underline-offset: 0.15em;
  }
  [part='given'] mark {
    background: color-mix(in srgb, var(--_wrong) 22%, transparent);
    text-decoration: line-through 0.06em;
  }
  [part~='card'] .sound {
    flex: none;
    margin: 0;
  }
  .heard .sound {
    font-size: clamp(1em, 7cqh, 2.25em);
  }
  [part~='card'] .about {
    flex: none;
    max-height: none;
  }
  @keyframes turn {
    from {
      scale: 1 0;
    }
  }
`;

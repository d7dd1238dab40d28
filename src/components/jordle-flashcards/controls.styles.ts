import { css } from 'lit';

export const flashcardControlStyles = css`
  .reply {
    display: grid;
    gap: 0.5em;
    grid-template-columns: 100%;
    align-content: safe center;
    min-height: 0;
    /* Room for the focus rings, inside what scrolls. */
    margin: -0.25em;
    padding: 0.25em;
    overflow: auto;
    scrollbar-width: thin;
  }
  .reply > [part='status'] {
    display: grid;
    place-content: center;
    min-height: 1.35em;
    font-size: 0.9375em;
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
  }
  .reply .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em 0.5em;
    align-items: center;
    justify-content: center;
    min-height: 2.75em;
  }
  /* Long options scroll under the way on. */
  .choose .buttons:has(.pill) {
    position: sticky;
    bottom: 0;
    background: var(--_surface);
    box-shadow: 0 0.25em var(--_surface);
  }
  .typed .buttons {
    min-height: 24px;
  }
  .reply .buttons .pill {
    flex: 1 0 auto;
    max-width: 14em;
    font-size: 1em;
  }
  .reply .link {
    font-size: 0.875em;
  }
  .pill.quiet {
    background: color-mix(in srgb, var(--_text) 15%, var(--_surface));
    color: inherit;
  }
  form {
    display: flex;
    gap: 0.5em;
  }
  [part='field'] {
    flex: 1;
    width: 0;
    padding: 0 0.625em;
    border: 2px solid var(--_line);
    border-radius: min(var(--_radius), 1em);
    background: none;
    color: inherit;
    font: inherit;
    font-size: 1.125em;
    outline-offset: -2px;
  }
  /* As wide as the longer of its two texts, so that the field stays still. */
  form .pill {
    display: grid;
    place-items: center;
    padding: 0 1em;
  }
  form .pill span {
    grid-area: 1 / 1;
  }
  .room {
    visibility: hidden;
  }
  .letters {
    display: grid;
    grid-template-columns: repeat(var(--_keys), minmax(0, 2.75em));
    gap: 0.1875em;
    justify-content: center;
  }
  [part='key'] {
    height: clamp(1.625em, 4.6cqh, 2em);
    border-radius: calc(var(--_radius) * 0.6);
    background: light-dark(var(--_soft), color-mix(in srgb, var(--_text) 20%, var(--_surface)));
    box-shadow: 0 -2px #0002 inset;
    font-weight: 600;
    outline-offset: -2px;
  }
  .options {
    display: grid;
    gap: 0.375em;
  }
  [part~='option'] {
    display: flex;
    gap: 0.625em;
    align-items: center;
    min-height: clamp(2em, 8cqh, 2.875em);
    padding: 0.125em 0.625em;
    border: 2px solid color-mix(in srgb, var(--_text) 22%, var(--_surface));
    border-radius: min(var(--_radius), 1em);
    outline-offset: -2px;
    font-size: clamp(0.875em, 2.8cqh, 1em);
    line-height: 1.15;
    text-align: start;
  }
  @media (hover) {
    [part='option'][aria-disabled='false']:hover {
      background: var(--_soft);
    }
  }
  [part~='option'] b {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.625em;
    height: 1.625em;
    border-radius: 50%;
    background: var(--_soft);
    font-size: max(12px, 0.8125em);
  }
  [part~='option'] span {
    font-size: clamp(12px, (var(--_card) - 2rem) * 1.7 / var(--_word), 1em);
  }
  [part~='option'] svg {
    width: 1.125em;
    stroke-width: 14%;
  }
  [part~='option']:is([part~='right'], [part~='wrong']) {
    --_mark: var(--_right);
    border-color: var(--_mark);
    background: color-mix(in srgb, var(--_mark) 16%, var(--_surface));
  }
  [part~='option'][part~='wrong'] {
    --_mark: var(--_wrong);
    border-style: dashed;
  }
`;

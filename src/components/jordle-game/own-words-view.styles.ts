import { css } from 'lit';

export const ownWordStyles = css`
  [part='clue'] {
    min-height: 1.35em;
    max-height: 40cqh;
    padding: 0 0.75em;
    overflow: auto;
    font-weight: 700;
    scrollbar-width: thin;
  }
  [part='clue']:focus-visible {
    outline-offset: -2px;
  }
  .long {
    font-size: 0.875em;
    font-weight: 600;
  }
  /* The box has its size before the picture arrives, so that nothing moves. */
  [part='clue'] img {
    display: block;
    width: 100%;
    height: max(3em, 20cqh);
    object-fit: contain;
    /* Outlines a black drawing in the dark theme. */
    filter: drop-shadow(0 0 1px #fff);
  }
  @container (width > 35em) and (aspect-ratio > 5 / 4) {
    [part='clue'] {
      max-height: none;
    }
    [part='clue']:not(.picture) {
      font-size: clamp(1em, 5cqh, 1.5em);
    }
    [part='clue'].long {
      font-size: clamp(0.875em, 3.6cqh, 1.125em);
    }
    [part='clue'] img {
      height: clamp(4em, 100cqh - 14em, 42cqh);
    }
    [part='clue'] img:has(+ *) {
      height: clamp(3em, 100cqh - 16em, 38cqh);
    }
    /* A long word takes all the width that the keys can spare. */
    .many-tiles {
      padding-inline-start: clamp(48%, 100% - 21em, 64%);
    }
    .many-tiles .board {
      width: clamp(48%, 100% - 21em, 64%);
    }
  }
  .remark {
    font-weight: 400;
    font-style: italic;
  }
  .digraphs [part~='key']:not([value='Enter'], [value='Backspace']) {
    /* Two letters need more room than one. */
    min-width: fit-content;
    font-size: clamp(0.75em, 4.2cqw, 1em);
    letter-spacing: -0.03em;
  }
  .wide [part~='key']:not([value='Enter'], [value='Backspace']) {
    /* Each takes the width of its own letter. */
    flex-basis: auto;
    min-width: 24px;
    font-size: clamp(0.75em, 3.2cqw, 1em);
    font-weight: 400;
  }
`;

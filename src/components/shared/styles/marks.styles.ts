import { css } from 'lit';

/** Colour and shape of a marked tile or key. Shapes sit in the lower corner, clear of any accent. */
export const markStyles = css`
  .root {
    --_for-correct: lab(from var(--jordle-correct) var(--_contrast));
    --_for-present: lab(from var(--jordle-present) var(--_contrast));
    --_for-absent: light-dark(
      lab(from var(--jordle-absent) var(--_contrast)),
      lab(from var(--jordle-absent) var(--_contrast-dark))
    );
    /* For older browsers: the page's text, if the page has set both it and this fill. */
    --_page-text: color-mix(in srgb, var(--jordle-text) 100%, var(--jordle-absent));
    --_on-correct: var(--jordle-correct-text, var(--_for-correct, #fff));
    --_on-absent: var(
      --jordle-absent-text,
      var(--_for-absent, var(--_page-text, light-dark(#3d4658, #c9d0dc)))
    );
  }
  [part~='correct'] {
    position: relative;
    --_fill: var(--jordle-correct, #0b7a6b);
    --_ink: var(--_on-correct);
  }
  [part~='present'] {
    position: relative;
    --_fill: var(--jordle-present, #f5b83d);
    --_ink: var(--jordle-present-text, var(--_for-present, #1c2333));
  }
  [part~='absent'] {
    --_fill: var(--jordle-absent, light-dark(#cfd4dd, #39445a));
    --_ink: var(--_on-absent);
  }
  :is([part~='correct'], [part~='present'])::after {
    content: '';
    position: absolute;
    /* A small tile has room only in the very corner. */
    right: min(11%, 25% - 3px);
    bottom: min(11%, 25% - 3px);
    width: clamp(15%, 6px, 24%);
    aspect-ratio: 1;
    box-sizing: border-box;
    border: max(1.5px, 0.05em) solid;
  }
  [part~='correct']::after {
    border-radius: 50%;
    background: currentColor;
  }
  [part~='present']::after {
    rotate: 45deg;
  }
  @media (forced-colors: active) {
    [part~='correct'] {
      forced-color-adjust: none;
      --_fill: Highlight;
      --_ink: HighlightText;
    }
    [part~='present'] {
      forced-color-adjust: none;
      --_fill: CanvasText;
      --_ink: Canvas;
    }
    [part~='absent'] {
      border-style: dotted !important;
      color: GrayText !important;
    }
  }
`;

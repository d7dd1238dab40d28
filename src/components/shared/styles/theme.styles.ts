import { css } from 'lit';

/**
 * The palette, and a reset of all that a page can pass down. Both sit on an inner `.root`: defaults on
 * `:host` would stop theming from an ancestor, and a page's `*` rule beats `:host`.
 */
export const themeStyles = css`
  :host {
    display: block;
    min-width: 0;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  /*
   * lab(from FILL var(--_contrast)) is black or white, whichever reads better on FILL. A fill that is
   * not opaque counts as lying on white, or with --_contrast-dark on black. The expression is invalid,
   * and so leaves our own colour in force, where the page has set no such fill or the browser fails this test.
   */
  @supports (color: lab(from light-dark(#fff, #161c29) l 0 0)) {
    .root {
      --_contrast: calc((100 * alpha - 50.6 - l * alpha) * 9999) 0 0 / 1;
      --_contrast-dark: calc((49.4 - l * alpha) * 9999) 0 0 / 1;
    }
  }
  .root {
    --_for-text: lab(from var(--jordle-text) var(--_contrast-dark));
    --_for-surface: light-dark(
      lab(from var(--jordle-surface) var(--_contrast)),
      lab(from var(--jordle-surface) var(--_contrast-dark))
    );
    --_for-accent: lab(from var(--jordle-accent) var(--_contrast));
    --_surface: var(--jordle-surface, var(--_for-text, light-dark(#fff, #161c29)));
    --_text: var(--jordle-text, var(--_for-surface, light-dark(#1c2333, #eef1f6)));
    --_soft: color-mix(in srgb, var(--_text) 7%, var(--_surface));
    --_line: color-mix(in srgb, var(--_text) 50%, var(--_surface));
    --_accent: var(--jordle-accent, #f5b83d);
    --_on-accent: var(--jordle-accent-text, var(--_for-accent, #1c2333));
    --_radius: var(--jordle-radius, 0.75em);
    color: var(--_text);
    font: initial;
    font-family: inherit;
    font-size: var(--_font-size, medium);
    line-height: 1.35;
    letter-spacing: normal;
    word-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    word-break: normal;
    overflow-wrap: anywhere;
    writing-mode: horizontal-tb;
    -webkit-tap-highlight-color: #0000;
  }
  .light {
    color-scheme: light;
  }
  .dark {
    color-scheme: dark;
  }
  @media (prefers-reduced-motion) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;

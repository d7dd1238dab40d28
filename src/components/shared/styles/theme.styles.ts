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
  .root {
    --_surface: var(--jordle-surface, light-dark(#fff, #161c29));
    --_text: var(--jordle-text, light-dark(#1c2333, #eef1f6));
    --_soft: color-mix(in srgb, var(--_text) 7%, var(--_surface));
    --_line: color-mix(in srgb, var(--_text) 50%, var(--_surface));
    --_accent: var(--jordle-accent, #f5b83d);
    --_on-accent: var(--jordle-accent-text, #1c2333);
    --_radius: var(--jordle-radius, 0.75em);
    color: var(--_text);
    font-size: medium;
    font-style: normal;
    font-variant: normal;
    font-weight: 400;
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
    -webkit-tap-highlight-color: transparent;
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

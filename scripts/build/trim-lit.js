// Lit supports browsers without shadow roots or adopted style sheets, through hooks for polyfills. The elements
// need both, so the browser files drop that. They also stay out of the page's own count of Lit versions, and
// do without what serves only the `css` tag, since their styles are plain strings by then.

const CUTS = [
  [/\w+\.ShadowRoot&&[^;]*?in CSSStyleSheet\.prototype/g, 'true'],
  [/\w+\.\w+(Polyfill|Hydrate)Support\b/g, 'undefined'],
  [/\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/g, '0'],
  [/if\((this\._\$cssResult\$=!0),[^"]+"[^"]+"\)/g, '$1'],
  [/(get styleSheet\(\)\{[^;]+;const \w+=)this\.\w+/g, '$1undefined'],
];

/** A release of Lit that these no longer match is left whole, and then shows in the size budgets. */
export const trimLit = {
  name: 'trim-lit',
  enforce: 'pre',
  transform: (code, id) =>
    /node_modules\/(@lit\/reactive-element|lit-element|lit-html)\//.test(id)
      ? CUTS.reduce((rest, [pattern, value]) => rest.replace(pattern, value), code)
      : null,
};

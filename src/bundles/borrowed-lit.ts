import { registry } from '../platform/registry.js';

// Stands in for `lit` in the lazy files. They import nothing, so one set serves every bundle, under any
// file name or query, and a failed one can be asked for again on its own.
export const { html, LitElement, nothing, unsafeCSS } = registry.lit as NonNullable<typeof registry.lit>;

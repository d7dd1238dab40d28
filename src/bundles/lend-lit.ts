import { html, LitElement, nothing, unsafeCSS } from 'lit';
import { registry } from '../platform/registry.js';

// Runs first in every bundle. See borrowed-lit.ts.
registry.lit ??= { html, LitElement, nothing, unsafeCSS };

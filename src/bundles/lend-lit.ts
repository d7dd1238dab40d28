import { css, html, LitElement, nothing } from 'lit';
import { registry } from '../platform/registry.js';

// Runs first in every bundle. See borrowed-lit.ts.
registry.lit ??= { css, html, LitElement, nothing };

import { html, LitElement, nothing, unsafeCSS } from 'lit';
import { hash, seededRandom, shuffle } from '../core/random.js';
import { registry } from '../platform/registry.js';
import { withTimeout } from '../platform/with-timeout.js';

const loans = { html, LitElement, nothing, unsafeCSS, hash, seededRandom, shuffle, withTimeout };

export type Loans = typeof loans;

// Runs first in every bundle; the first to run lends. See borrowed.ts.
registry.loans = { ...loans, ...registry.loans };

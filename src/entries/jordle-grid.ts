import '../components/jordle-grid/define.js';

export { type GridRow, JordleGrid } from '../components/jordle-grid/jordle-grid.js';
export * from './common.js';

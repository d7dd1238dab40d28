import '../components/jordle-word-search/define.js';

export type { WordSearchEventMap, WordSearchState } from '../components/jordle-word-search/events.js';
export { JordleWordSearch } from '../components/jordle-word-search/jordle-word-search.js';
export * from './common.js';

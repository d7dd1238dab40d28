// Stands in for site/offline-parts.ts under a host. It makes no downloads, so only the calendar's dictionaries are wanted.
export { loadDictionary } from '../../components/jordle-game/dictionary.js';

// The core writes each problem in English too, and may not import from here.
export { listProblemMessages } from '../../core/lists/problem-messages.js';

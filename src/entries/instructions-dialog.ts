import '../components/jordle-grid/define.js';
import '../components/instructions-dialog/define.js';

export { InstructionsDialog } from '../components/instructions-dialog/instructions-dialog.js';
export * from './common.js';

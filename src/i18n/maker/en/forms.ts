export { formMessages } from '../../../core/definition/form-messages.js';

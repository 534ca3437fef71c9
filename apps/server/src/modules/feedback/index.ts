export { feedbackHandlers } from './handlers';

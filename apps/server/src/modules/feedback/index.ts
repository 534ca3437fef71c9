export { feedbackHandlers } from './handlers';
export { feedbackPersonalData } from './personalData';

export { feedbackHandlers } from './handlers';
export { feedbackPersonalData } from './personalData';
export { feedbacks } from './tables';

export { loyaltyHandlers } from './handlers';
export { loyaltyJobs } from './jobs';
export { loyaltyPersonalData } from './personalData';

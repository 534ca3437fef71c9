export { trackingHandlers } from './handlers';
export { trackingJobs } from './jobs';
export { trackingPersonalData } from './leads';

export { pushUpHandlers } from './handlers';
export { pushUpJobs } from './jobs';
export { pushUpPersonalData } from './personalData';

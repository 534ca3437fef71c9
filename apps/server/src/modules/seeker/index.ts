export { seekerHandlers } from './handlers';
export { seekerJobs } from './jobs';
export { seekerPersonalData } from './personalData';

export { serviceHandlers } from './handlers';
export { serviceJobs } from './jobs';

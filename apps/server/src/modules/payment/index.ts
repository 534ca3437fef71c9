export { paymentHandlers } from './handlers';
export { paymentJobs } from './jobs';
export { ownsDeposits } from './ownership';
export { paymentPersonalData } from './personalData';
export { deposits } from './tables';

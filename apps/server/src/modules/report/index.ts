export { reportHandlers } from './handlers';
export { reportPersonalData } from './personalData';
export { listingReports } from './tables';

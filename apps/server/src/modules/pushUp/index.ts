export { pushUpHandlers } from './handlers';
export { pushUpJobs } from './jobs';
export { pushUpPersonalData } from './personalData';
export { pushNow } from './push';
export { saveSchedule } from './schedules';
export { pushSchedules } from './tables';

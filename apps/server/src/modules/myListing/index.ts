export { myListingHandlers } from './handlers';
export { myListingJobs } from './jobs';
export { ownsListings } from './ownership';
export { myListingPersonalData } from './personalData';

export { profileHandlers } from './handlers';
export { listingPersonalData } from './listings';
export { ownsLogins } from './ownership';
export { createPersonalDataHandlers } from './personalData';

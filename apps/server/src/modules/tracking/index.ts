export { daysOf, figuresOf, forgetTracking, NO_FIGURES } from './figures';
export { findLeads, saveLeadState } from './followUp';
export { trackingHandlers } from './handlers';
export { trackingJobs } from './jobs';
export { recordLead, trackingPersonalData } from './leads';
export { listingDays } from './tables';

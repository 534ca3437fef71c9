export { planHandlers } from './handlers';
export { endMemberships, startMembership } from './memberships';
export { listPlans } from './plans';

export { agentMembers, memberIdsOf, parentOf } from '../agentLink';
export { agentHandlers } from './handlers';
export { agentJobs } from './jobs';
export { ownsInvites } from './ownership';
export { agentPersonalData } from './personalData';
export { countAgencies } from './review';
export { pauseAgentLinks } from './unlink';

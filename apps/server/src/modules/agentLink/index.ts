export { actingFor, memberIdsOf, parentOf } from './links';
export { agentMembers } from './tables';

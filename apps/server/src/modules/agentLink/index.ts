export { actingFor, memberIdsOf, namedMember, parentOf } from './links';
export { agentMembers } from './tables';

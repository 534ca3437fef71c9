export * from './agentInvites';
export * from './agentMembers';
export * from './agentPublic';
export * from './agentUpgrade';

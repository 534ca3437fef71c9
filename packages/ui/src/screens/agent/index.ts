export * from './AgencyRequestsScreen/AgencyRequestsScreen';
export * from './AgentScreen/AgentScreen';
export * from './InvitationsScreen/InvitationsScreen';
export * from './MembersScreen/MembersScreen';

export * from './AgencyRequestsScreen/AgencyRequestsScreen';
export * from './AgentScreen/AgentScreen';
export * from './FormerMemberScreen/FormerMemberScreen';
export * from './InvitationsScreen/InvitationsScreen';
export type { MemberChoice } from './MemberPicker/MemberPicker';
export * from './MembersScreen/MembersScreen';

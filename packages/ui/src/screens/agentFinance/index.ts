export * from './AgentStatisticsPanel/AgentStatisticsPanel';
export * from './MemberTransferDialog/MemberTransferDialog';

export { agentFinanceHandlers } from './handlers';
export { transferToMembers } from './transfer';

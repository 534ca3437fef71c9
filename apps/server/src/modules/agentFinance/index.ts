export { agentFinanceHandlers } from './handlers';

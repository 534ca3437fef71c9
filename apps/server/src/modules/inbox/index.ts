export { inboxHandlers } from './handlers';
export { ownsConversations } from './ownership';

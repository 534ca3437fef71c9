export { inboxHandlers } from './handlers';
export { ownsConversations } from './ownership';
export { countUnreadMessages } from './unread';
